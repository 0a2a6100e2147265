'use client'

import {
  type CasinoForm,
  type ChangePasswordValues,
  securityMessages,
  useTranslate,
} from '@casino/hooks'
import type { ReactElement, ReactNode } from 'react'
import { Form } from '../forms/form.js'
import { TextField } from '../forms/text-field.js'
import { securityLabels } from './messages.js'

type PasswordChangeFieldsProps = {
  kind: 'login' | 'withdrawal'
  form: CasinoForm<ChangePasswordValues>
  /** Stands before the fields. */
  children?: ReactNode
}

const successes = {
  login: 'security.password-changed',
  withdrawal: 'security.withdrawal-password-changed',
} as const

/** The three fields and the button of either password change. */
export function PasswordChangeFields({
  kind,
  form,
  children,
}: PasswordChangeFieldsProps): ReactElement {
  const t = useTranslate(securityLabels)
  const success = useTranslate(securityMessages)(successes[kind])
  return (
    <Form form={form} submitLabel={t(`ui.change-password.${kind}.submit`)} success={success}>
      {children}
      <TextField field={form.field('currentPassword')} label={t('ui.change-password.current')} />
      <TextField
        field={form.field('newPassword')}
        label={t('ui.change-password.new')}
        hint={t(`ui.change-password.${kind}.hint`)}
      />
      <TextField field={form.field('confirmPassword')} label={t('ui.change-password.confirm')} />
    </Form>
  )
}
