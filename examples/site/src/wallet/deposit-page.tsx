import { brand } from 'virtual:brand'
import { useTranslate } from '@casino/hooks'
import { Card, DepositForm } from '@casino/ui'
import type { ReactElement } from 'react'
import { useNavigate } from 'react-router'
import { paths } from '../app/paths.js'
import { TipsCard } from '../information/tips-card.js'
import { useHoldReload } from '../pwa/index.js'
import { HelpCard } from './help-card.js'
import { walletCopy } from './messages.js'
import { WalletPage } from './wallet-page.js'

const steps = ['choose', 'pay', 'credit'] as const

/** Starts a deposit, and leaves for the cashier or, without one, for the payment's page. */
export default function DepositPage(): ReactElement {
  const t = useTranslate(walletCopy)
  const navigate = useNavigate()
  useHoldReload()
  const aside = (
    <>
      <TipsCard
        title={t('site.wallet.how')}
        tips={steps.map((step) => t(`site.wallet.how-${step}`))}
        numbered
      />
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
