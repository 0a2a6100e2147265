'use client'

import { type CasinoForm, useTranslate, type VerifyPasswordValues } from '@casino/hooks'
import type { ReactElement } from 'react'
import { bindFields, type WithFieldInputProps } from '../forms/bind-fields.js'
import { TextField } from '../forms/text-field.js'
import { uiSecurityMessages } from './messages.js'

/** Props of `VerifyPasswordFields`. */
export type VerifyPasswordFieldsProps = WithFieldInputProps<keyof VerifyPasswordValues> & {
  /** What `useVerifyPasswordForm` gives. */
  form: Pick<CasinoForm<VerifyPasswordValues>, 'field'>
}

/** The login password, with why it is asked for. */
export function VerifyPasswordFields({
  form,
  inputProps,
}: VerifyPasswordFieldsProps): ReactElement {
  const t = useTranslate(uiSecurityMessages)
  const bind = bindFields(form, inputProps)
  return (
    <TextField
      {...bind('password')}
      label={t('ui.security.password')}
      hint={t('ui.verify-password.hint')}
    />
  )
}
