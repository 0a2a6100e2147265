import { useTranslate } from '@casino/hooks'
import type { ComponentProps, ReactElement } from 'react'
import { Page } from '../app/page.js'
import { paths } from '../app/paths.js'
import { slots } from '../own/additions.js'
import { Slot } from '../own/slot.js'
import { siteWalletMessages } from './messages.js'

const tabs = [
  { href: paths.deposit, label: 'site.wallet.deposit' },
  { href: paths.withdraw, label: 'site.wallet.withdraw' },
  { href: paths.deposits, label: 'site.wallet.deposits' },
  { href: paths.withdrawals, label: 'site.wallet.withdrawals' },
  { href: paths.payoutAccounts, label: 'site.wallet.accounts' },
] as const

type WalletPageProps = Pick<ComponentProps<typeof Page>, 'title' | 'aside' | 'children'> & {
  /** Leaves out the tabs, so that the page's one task is in view on a small phone. */
  focused?: boolean
}

/** A member's page under the wallet's tabs. */
export function WalletPage({ focused, aside, children, ...props }: WalletPageProps): ReactElement {
  const t = useTranslate(siteWalletMessages)
  const items = tabs.map(({ href, label }) => ({ href, label: t(label) }))
  return (
    <Page
      member
      tabs={focused ? undefined : { label: t('site.wallet.tabs'), items }}
      aside={
        (aside || slots['wallet-aside']) && (
          <>
            {aside}
            <Slot name="wallet-aside" />
          </>
        )
      }
      {...props}
    >
      <Slot name="wallet-before" />
      {children}
      <Slot name="wallet-after" />
    </Page>
  )
}
