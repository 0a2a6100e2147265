import { brand } from 'virtual:brand'
import { useTranslate } from '@casino/hooks'
import { ButtonLink, Card, PayoutAccountForm, PayoutAccountList } from '@casino/ui'
import type { ReactElement } from 'react'
import { paths } from '../app/paths.js'
import { hasPage } from '../brand/has.js'
import { siteWalletMessages } from './messages.js'
import { WalletPage } from './wallet-page.js'

/** The member's Pix accounts, and the form for another. */
export default function PayoutAccountsPage(): ReactElement {
  const t = useTranslate(siteWalletMessages)
  const saved = (
    <Card title={t('site.wallet.saved-accounts')}>
      <PayoutAccountList />
      {hasPage(paths.withdraw) && (
        <ButtonLink href={paths.withdraw}>{t('site.wallet.to-withdrawal')}</ButtonLink>
      )}
    </Card>
  )
  return (
    <WalletPage title={t('site.wallet.accounts')} aside={saved}>
      <Card title={t('site.wallet.new-account')}>
        <PayoutAccountForm keyTypes={brand.wallet.pixKeyTypes} />
      </Card>
    </WalletPage>
  )
}
