'use client'

import { authMessages, useAuthModal, useTranslate } from '@casino/hooks'
import { forwardRef } from 'react'
import { Button } from '../controls/button.js'
import { Dialog } from '../controls/dialog.js'
import type { PartProps } from '../controls/part-props.js'
import { useToast } from '../feedback/toast-provider.js'
import { LoginForm } from './login-form.js'
import { authLabels } from './messages.js'
import { RegisterForm, type RegistrationOptions } from './register-form.js'

/** Props of `AuthDialog`. */
export type AuthDialogProps = Omit<
  PartProps<'dialog', RegistrationOptions>,
  'title' | 'onClose' | 'children'
>

const switches = {
  login: { question: 'ui.auth.no-account', other: 'register' },
  register: { question: 'ui.auth.has-account', other: 'login' },
} as const

/** The login or the registration modal, whichever `useAuthModal` has open. Mount it once. */
export const AuthDialog = forwardRef<HTMLDialogElement, AuthDialogProps>(function AuthDialog(
  { steps, inviteCode, termsHref, privacyHref, riskWarning, ...props },
  ref,
) {
  const t = useTranslate(authLabels)
  const registered = useTranslate(authMessages)('auth.registered')
  const toast = useToast()
  const { view, open, close } = useAuthModal()
  if (!view) return null

  const { question, other } = switches[view]
  const registration = { steps, inviteCode, termsHref, privacyHref, riskWarning }
  return (
    // A dialog of its own for each view starts at the top, with focus, and is announced anew.
    <Dialog
      key={view}
      data-auth={view}
      {...props}
      title={t(`ui.auth.${view}`)}
      onClose={close}
      ref={ref}
    >
      {view === 'login' ? (
        <LoginForm />
      ) : (
        <RegisterForm {...registration} onSuccess={() => toast(registered)} />
      )}
      <p data-part="auth-switch">
        {t(question)}
        <Button variant="quiet" onClick={() => open(other)}>
          {t(`ui.auth.${other}`)}
        </Button>
      </p>
    </Dialog>
  )
})
