import { useCasinoClient, useTranslate } from '@casino/hooks'
import { hasOperation } from '@casino/sdk'
import { Card, ChangePasswordForm, ChangeWithdrawalPasswordForm } from '@casino/ui'
import type { ReactElement } from 'react'
import { useSearchParams } from 'react-router'
import { paths } from '../app/paths.js'
import { changeWithdrawalPasswordHref } from './links.js'
import { siteSecurityMessages } from './messages.js'
import { SecurityPage } from './security-page.js'

/** Changes the login password or, with `?tab=withdrawal`, the withdrawal password. */
export default function ChangePasswordPage(): ReactElement {
  const t = useTranslate(siteSecurityMessages)
  const [params] = useSearchParams()
  const client = useCasinoClient()
  const hasLogin = hasOperation(client, 'changePassword')
  const hasWithdrawal = hasOperation(client, 'changeWithdrawalPassword')
  const withdrawal = hasWithdrawal && (!hasLogin || params.get('tab') === 'withdrawal')
  const tabs = [
    { href: paths.changePassword, label: t('site.security.login-password'), current: !withdrawal },
    {
      href: changeWithdrawalPasswordHref,
      label: t('site.security.withdrawal-password'),
      current: withdrawal,
    },
  ]
  return (
    <SecurityPage name="change-password" tabs={hasLogin && hasWithdrawal ? tabs : []}>
      <Card>
        {withdrawal ? (
          <ChangeWithdrawalPasswordForm setPasswordHref={paths.withdrawalPassword} />
        ) : (
          <ChangePasswordForm supportHref={paths.support} />
        )}
      </Card>
    </SecurityPage>
  )
}
