'use client'

import { type CasinoForm, type ResetPasswordValues, useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { TextField } from '../forms/text-field.js'
import { uiAuthFormMessages } from './form-messages.js'

/** Props of `PasswordResetFields`. */
export type PasswordResetFieldsProps = {
  /** What `useResetPasswordForm` gives. */
  form: Pick<CasinoForm<ResetPasswordValues>, 'field'>
}

/** The account, the code that was sent, and the new password twice. */
export function PasswordResetFields({ form }: PasswordResetFieldsProps): ReactElement {
  const t = useTranslate(uiAuthFormMessages)
  const { field } = form
  return (
    <>
      <TextField field={field('account')} label={t('ui.auth.account')} />
      <TextField field={field('oneTimePassword')} label={t('ui.password-reset.code')} />
      <TextField
        field={field('newPassword')}
        label={t('ui.password-reset.new-password')}
        hint={t('ui.auth.password-hint')}
      />
      <TextField field={field('confirmPassword')} label={t('ui.password-reset.confirm-password')} />
    </>
  )
}
