'use client'

import type { UseLoginFormParameters, useLoginForm } from '@casino/hooks'
import { forwardRef, useState } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import type { OwnFormProps } from '../forms/own-form-props.js'
import { LoginStep } from './login-step.js'
import { PasswordResetForm } from './password-reset-form.js'

/** What a site's sign-in offers. */
export type SignInOptions = Pick<UseLoginFormParameters, 'offerStaySignedIn'> & {
  /** Adds "Esqueci minha senha": a reset in place if the back end has one, else `supportHref`. */
  offerPasswordReset?: boolean
  /** The support page, for a player whom a reset can't help. */
  supportHref?: string
}

/** Props of `LoginForm`. */
export type LoginFormProps = PartProps<
  'div',
  OwnFormProps<typeof useLoginForm> & SignInOptions & UseLoginFormParameters
>

/** Signs in with account, password and captcha. Its children follow the submit button. */
export const LoginForm = forwardRef<HTMLDivElement, LoginFormProps>(function LoginForm(
  {
    account,
    offerStaySignedIn,
    offerPasswordReset,
    supportHref,
    onSuccess,
    children,
    formOptions,
    fields,
    ...props
  },
  ref,
) {
  const [reset, setReset] = useState<{ stage: 'open' | 'left' | 'done'; account: string }>()
  const goTo = (stage: 'open' | 'left' | 'done') => (typed: string) =>
    setReset({ stage, account: typed })

  return (
    <Part as="div" data-part="login-form" {...props} ref={ref}>
      {reset?.stage === 'open' ? (
        <PasswordResetForm
          account={reset.account}
          supportHref={supportHref}
          onSuccess={goTo('done')}
          onBack={goTo('left')}
        />
      ) : (
        <LoginStep
          account={reset?.account ?? account}
          offerStaySignedIn={offerStaySignedIn}
          onSuccess={onSuccess}
          formOptions={formOptions}
          fields={fields}
          after={reset?.stage}
          supportHref={supportHref}
          onReset={offerPasswordReset ? goTo('open') : undefined}
        />
      )}
      {children}
    </Part>
  )
})
