import { ComponentsProvider, LoginForm } from '@casino/ui'
import type { ReactElement } from 'react'
import { PaperButton } from './paper-button.js'
import { Story } from './story.js'

const components = { Button: PaperButton }

/** Stands in for any page that needs a member, which then carries on. The form is the kit's. */
export function SignIn(): ReactElement {
  return (
    <div className="mx-auto max-w-md">
      <Story kicker="Área do leitor" title="Entre para continuar">
        <p className="mb-5 text-faded">
          Use a conta <b>demo01</b> e a senha <b>demo123</b>. A senha de saque é <b>123456</b>.
        </p>
        <ComponentsProvider components={components}>
          <LoginForm className="clipping **:data-[part=field-label]:kicker" />
        </ComponentsProvider>
      </Story>
    </div>
  )
}
