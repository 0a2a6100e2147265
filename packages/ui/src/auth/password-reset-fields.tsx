'use client'

import { type CasinoForm, type ResetPasswordValues, useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { bindFields, type WithFieldInputProps } from '../forms/bind-fields.js'
import { TextField } from '../forms/text-field.js'
import { uiAuthMessages } from './messages.js'

/** Props of `PasswordResetFields`. */
export type PasswordResetFieldsProps = WithFieldInputProps<keyof ResetPasswordValues> & {
  /** What `useResetPasswordForm` gives. */
  form: Pick<CasinoForm<ResetPasswordValues>, 'field'>
}

/** The account, the code that was sent, and the new password twice. */
export function PasswordResetFields({ form, inputProps }: PasswordResetFieldsProps): ReactElement {
  const t = useTranslate(uiAuthMessages)
  const bind = bindFields(form, inputProps)
  return (
    <>
      <TextField {...bind('account')} label={t('ui.auth.account')} />
      <TextField {...bind('oneTimePassword')} label={t('ui.password-reset.code')} />
      <TextField
        {...bind('newPassword')}
        label={t('ui.password-reset.new-password')}
        hint={t('ui.auth.password-hint')}
      />
      <TextField {...bind('confirmPassword')} label={t('ui.password-reset.confirm-password')} />
    </>
  )
}
