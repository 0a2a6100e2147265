'use client'

import { type CasinoForm, type ChangePasswordValues, useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { TextField } from '../forms/text-field.js'
import { uiSecurityMessages } from './messages.js'

/** Props of `ChangePasswordFields`. */
export type ChangePasswordFieldsProps = {
  /** What `useChangePasswordForm` gives. */
  form: Pick<CasinoForm<ChangePasswordValues>, 'field'>
  /** Which password it is. The form for `withdrawal` is `useChangeWithdrawalPasswordForm`. */
  kind?: 'login' | 'withdrawal'
}

/** The present password, the new one and its confirmation. */
export function ChangePasswordFields({
  form,
  kind = 'login',
}: ChangePasswordFieldsProps): ReactElement {
  const t = useTranslate(uiSecurityMessages)
  return (
    <>
      <TextField field={form.field('currentPassword')} label={t('ui.change-password.current')} />
      <TextField
        field={form.field('newPassword')}
        label={t('ui.change-password.new')}
        hint={t(`ui.change-password.${kind}.hint`)}
      />
      <TextField field={form.field('confirmPassword')} label={t('ui.change-password.confirm')} />
    </>
  )
}
