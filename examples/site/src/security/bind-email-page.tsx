import { BindEmailForm, Card } from '@casino/ui'
import type { ReactElement } from 'react'
import { SecurityPage } from './security-page.js'

/** Binds an e-mail address. Opened directly, it asks for the password in place. */
export default function BindEmailPage(): ReactElement {
  return (
    <SecurityPage name="bind-email">
      <Card>
        <BindEmailForm />
      </Card>
    </SecurityPage>
  )
}
