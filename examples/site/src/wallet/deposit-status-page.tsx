import { useTranslate } from '@casino/hooks'
import { ButtonLink, Card, DepositStatus, UnsettledNotice } from '@casino/ui'
import type { ReactElement } from 'react'
import { useSearchParams } from 'react-router'
import { paths } from '../app/paths.js'
import { hasPage } from '../brand/has.js'
import { useHoldReload } from '../pwa/use-hold-reload.js'
import { WalletHelpCard } from './help-card.js'
import { siteWalletMessages } from './messages.js'
import { WalletPage } from './wallet-page.js'

/** Where a Pix code is paid, and where the cashier sends the player back to. */
export default function DepositStatusPage(): ReactElement {
  const t = useTranslate(siteWalletMessages)
  const [query] = useSearchParams()
  useHoldReload()

  const toSandboxBank = (code: string): ReactElement => (
    // A plain anchor: the sandbox serves that page, and the router doesn't know it.
    <a
      data-part="button"
      data-variant="secondary"
      href={`/__sandbox/bank?${new URLSearchParams({ code })}`}
      target="_blank"
      rel="noreferrer"
    >
      {t('site.wallet.sandbox-bank')}
    </a>
  )
  const toLobby = (
    <ButtonLink variant="primary" href={paths.lobby}>
      {t('site.wallet.play')}
    </ButtonLink>
  )
  return (
    <WalletPage title={t('site.wallet.payment')} aside={<WalletHelpCard />} focused>
      <UnsettledNotice kind="deposit" recordsHref={paths.deposits} supportHref={paths.support} />
      <Card>
        <DepositStatus
          orderNumber={query.get('deposit') ?? undefined}
          depositHref={paths.deposit}
          recordsHref={paths.deposits}
          completedAction={hasPage(paths.lobby) && toLobby}
          codeAction={__SANDBOX__ ? toSandboxBank : undefined}
        />
      </Card>
    </WalletPage>
  )
}
