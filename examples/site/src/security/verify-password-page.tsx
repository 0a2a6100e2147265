import { Card, VerifyPasswordForm } from '@casino/ui'
import type { ReactElement } from 'react'
import { useNavigate } from 'react-router'
import { paths } from '../app/paths.js'
import { SecurityPage } from './security-page.js'

/** The password step before an e-mail is bound. It leaves no history entry to go back to. */
export default function VerifyPasswordPage(): ReactElement {
  const navigate = useNavigate()
  return (
    <SecurityPage name="verify-password">
      <Card>
        <VerifyPasswordForm
          supportHref={paths.support}
          onSuccess={() => navigate(paths.bindEmail, { replace: true })}
        />
      </Card>
    </SecurityPage>
  )
}
