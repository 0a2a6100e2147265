import { useCasinoClient } from '@casino/hooks'
import { hasOperation } from '@casino/sdk'
import { BindEmailForm, Card } from '@casino/ui'
import type { ReactElement } from 'react'
import { Navigate } from 'react-router'
import { paths } from '../app/paths.js'
import { SecurityPage } from './security-page.js'

/** Binds an e-mail address. Opened directly, it asks for the password in place. */
export default function BindEmailPage(): ReactElement {
  if (!hasOperation(useCasinoClient(), 'updateProfile'))
    return <Navigate replace to={paths.security} />
  return (
    <SecurityPage name="bind-email">
      <Card>
        <BindEmailForm />
      </Card>
    </SecurityPage>
  )
}
