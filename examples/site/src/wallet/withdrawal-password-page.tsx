import { useCasinoClient, useMember, useTranslate } from '@casino/hooks'
import { hasOperation } from '@casino/sdk'
import { ButtonLink, Card, EmptyState, QueryView, WithdrawalPasswordForm } from '@casino/ui'
import { ShieldCheck } from 'lucide-react'
import type { ReactElement } from 'react'
import { paths } from '../app/paths.js'
import { changeWithdrawalPasswordHref } from '../security/links.js'
import { WalletHelpCard } from './help-card.js'
import { siteWalletMessages } from './messages.js'
import { WalletPage } from './wallet-page.js'
import './wallet.css'

/** Sets the first withdrawal password. A member who has one changes it in the security center. */
export default function WithdrawalPasswordPage(): ReactElement {
  const t = useTranslate(siteWalletMessages)
  const hasOne = useMember({ query: { select: (member) => member.hasWithdrawalPassword } })
  const canChange = hasOperation(useCasinoClient(), 'changeWithdrawalPassword')
  const done = (
    <EmptyState
      role="status"
      title={t('site.wallet.password-set')}
      icon={<ShieldCheck data-part="icon" />}
      action={
        <div className="wallet-actions">
          <ButtonLink variant="primary" href={paths.withdraw}>
            {t('site.wallet.to-withdrawal')}
          </ButtonLink>
          {canChange && (
            <ButtonLink href={changeWithdrawalPasswordHref}>
              {t('site.wallet.password-change')}
            </ButtonLink>
          )}
        </div>
      }
    >
      {t('site.wallet.password-set-text')}
    </EmptyState>
  )
  return (
    <WalletPage title={t('site.wallet.password')} aside={<WalletHelpCard />}>
      <Card>
        <QueryView query={hasOne}>{(has) => (has ? done : <WithdrawalPasswordForm />)}</QueryView>
      </Card>
    </WalletPage>
  )
}
