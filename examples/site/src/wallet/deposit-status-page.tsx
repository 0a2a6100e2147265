import { useTranslate } from '@casino/hooks'
import { ButtonLink, Card, DepositStatus } from '@casino/ui'
import type { ReactElement } from 'react'
import { paths } from '../app/paths.js'
import { WalletHelpCard } from './help-card.js'
import { walletCopy } from './messages.js'
import { WalletPage } from './wallet-page.js'

/** Where the cashier sends the player back to. */
export default function DepositStatusPage(): ReactElement {
  const t = useTranslate(walletCopy)
  return (
    <WalletPage title={t('site.wallet.payment')} aside={<WalletHelpCard />}>
      <Card>
        <DepositStatus
          depositHref={paths.deposit}
          recordsHref={paths.deposits}
          completedAction={
            <ButtonLink variant="primary" href={paths.lobby}>
              {t('site.wallet.play')}
            </ButtonLink>
          }
        />
      </Card>
    </WalletPage>
  )
}
