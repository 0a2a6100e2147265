'use client'

import {
  type CasinoForm,
  type ChangePasswordValues,
  securityMessages,
  useTranslate,
} from '@casino/hooks'
import type { ReactElement, ReactNode } from 'react'
import { Form } from '../forms/form.js'
import { uiSecurityMessages } from './messages.js'

type PasswordChangeProps = {
  kind: 'login' | 'withdrawal'
  form: CasinoForm<ChangePasswordValues>
  children: ReactNode
}

const successes = {
  login: 'security.password-changed',
  withdrawal: 'security.withdrawal-password-changed',
} as const

/** The button and the messages of either password change. */
export function PasswordChange({ kind, form, children }: PasswordChangeProps): ReactElement {
  const t = useTranslate(uiSecurityMessages)
  const success = useTranslate(securityMessages)(successes[kind])
  return (
    <Form form={form} submitLabel={t(`ui.change-password.${kind}.submit`)} success={success}>
      {children}
    </Form>
  )
}
