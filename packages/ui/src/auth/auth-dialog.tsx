'use client'

import {
  authMessages,
  useAuthModal,
  useCasinoClient,
  type useLoginForm,
  type useRegisterForm,
  useTranslate,
} from '@casino/hooks'
import { hasOperation } from '@casino/sdk'
import { forwardRef } from 'react'
import { Button } from '../controls/button.js'
import { Dialog } from '../controls/dialog.js'
import type { PartProps } from '../controls/part-props.js'
import { useToast } from '../feedback/toast-provider.js'
import type { OwnFormProps } from '../forms/own-form-props.js'
import { LoginForm, type SignInOptions } from './login-form.js'
import { uiAuthMessages } from './messages.js'
import { RegisterForm, type RegistrationOptions } from './register-form.js'

/** Props of `AuthDialog`. */
export type AuthDialogProps = Omit<
  PartProps<
    'dialog',
    RegistrationOptions &
      SignInOptions & {
        /** The login form's `fields` and `formOptions`. */
        loginForm?: OwnFormProps<typeof useLoginForm>
        /** The registration form's `fields` and `formOptions`. */
        registerForm?: OwnFormProps<typeof useRegisterForm>
      }
  >,
  'title' | 'onClose' | 'children'
>

const switches = {
  login: { question: 'ui.auth.no-account', other: 'register' },
  register: { question: 'ui.auth.has-account', other: 'login' },
} as const

/** The login or the registration modal, whichever `useAuthModal` has open. Mount it once. */
export const AuthDialog = forwardRef<HTMLDialogElement, AuthDialogProps>(function AuthDialog(
  {
    steps,
    inviteCode,
    accountName,
    termsHref,
    privacyHref,
    riskWarning,
    offerStaySignedIn,
    offerPasswordReset,
    supportHref,
    loginForm,
    registerForm,
    ...props
  },
  ref,
) {
  const t = useTranslate(uiAuthMessages)
  const registered = useTranslate(authMessages)('auth.registered')
  const client = useCasinoClient()
  const toast = useToast()
  const { view, open, close } = useAuthModal()
  if (!view) return null

  const { question, other } = switches[view]
  const registration = {
    steps,
    inviteCode,
    accountName,
    termsHref,
    privacyHref,
    riskWarning,
    offerStaySignedIn,
  }
  const signIn = { offerStaySignedIn, offerPasswordReset, supportHref }
  return (
    // The key remounts the dialog for each view, which resets its scroll and focus and announces it
    // again.
    <Dialog
      key={view}
      data-auth={view}
      {...props}
      title={t(`ui.auth.${view}`)}
      onClose={close}
      ref={ref}
    >
      {view === 'login' ? (
        <LoginForm {...signIn} {...loginForm} />
      ) : (
        <RegisterForm {...registration} {...registerForm} onSuccess={() => toast(registered)} />
      )}
      {hasOperation(client, other) && (
        <p data-part="auth-switch">
          {t(question)}
          <Button variant="quiet" onClick={() => open(other)}>
            {t(`ui.auth.${other}`)}
          </Button>
        </p>
      )}
    </Dialog>
  )
})
