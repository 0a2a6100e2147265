'use client'

import { type CasinoForm, type ChangePasswordValues, useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { bindFields, type WithFieldInputProps } from '../forms/bind-fields.js'
import { TextField } from '../forms/text-field.js'
import { uiSecurityMessages } from './messages.js'

/** Props of `ChangePasswordFields`. */
export type ChangePasswordFieldsProps = WithFieldInputProps<keyof ChangePasswordValues> & {
  /** What `useChangePasswordForm` gives. */
  form: Pick<CasinoForm<ChangePasswordValues>, 'field'>
  /** Which password it is. The form for `withdrawal` is `useChangeWithdrawalPasswordForm`. */
  kind?: 'login' | 'withdrawal'
}

/** The present password, the new one and its confirmation. */
export function ChangePasswordFields({
  form,
  kind = 'login',
  inputProps,
}: ChangePasswordFieldsProps): ReactElement {
  const t = useTranslate(uiSecurityMessages)
  const bind = bindFields(form, inputProps)
  return (
    <>
      <TextField {...bind('currentPassword')} label={t('ui.change-password.current')} />
      <TextField
        {...bind('newPassword')}
        label={t('ui.change-password.new')}
        hint={t(`ui.change-password.${kind}.hint`)}
      />
      <TextField {...bind('confirmPassword')} label={t('ui.change-password.confirm')} />
    </>
  )
}
