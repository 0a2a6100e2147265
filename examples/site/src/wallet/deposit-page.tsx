import { brand } from 'virtual:brand'
import { useTranslate } from '@casino/hooks'
import { Card, DepositForm } from '@casino/ui'
import type { ReactElement } from 'react'
import { useNavigate } from 'react-router'
import { paths } from '../app/paths.js'
import { useHoldReload } from '../pwa/index.js'
import { HelpCard } from './help-card.js'
import { walletCopy } from './messages.js'
import { WalletPage } from './wallet-page.js'

/** Starts a deposit, and leaves for the cashier or, without one, for the payment's page. */
export default function DepositPage(): ReactElement {
  const t = useTranslate(walletCopy)
  const navigate = useNavigate()
  useHoldReload()
  const aside = (
    <>
      <Card title={t('site.wallet.how')}>
        <ol className="deposit-steps muted">
          <li>{t('site.wallet.how-choose')}</li>
          <li>{t('site.wallet.how-pay')}</li>
          <li>{t('site.wallet.how-credit')}</li>
        </ol>
      </Card>
      <HelpCard />
    </>
  )
  return (
    <WalletPage title={t('site.wallet.deposit')} aside={aside}>
      <Card>
        <DepositForm
          presets={brand.wallet.depositPresets}
          recordsHref={paths.deposits}
          statusHref={paths.depositStatus}
          protectionHref={paths.protection}
          onSuccess={({ payUrl }) => payUrl || navigate(paths.depositStatus)}
        />
      </Card>
    </WalletPage>
  )
}
