'use client'

import { type CasinoForm, type LoginValues, useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { bindFields, type WithFieldInputProps } from '../forms/bind-fields.js'
import { TextField } from '../forms/text-field.js'
import { uiAuthMessages } from './messages.js'

/** Props of `LoginFields`. */
export type LoginFieldsProps = WithFieldInputProps<'account' | 'password'> & {
  /** What `useLoginForm` gives. */
  form: Pick<CasinoForm<LoginValues>, 'field'>
}

/** The account and the password. */
export function LoginFields({ form, inputProps }: LoginFieldsProps): ReactElement {
  const t = useTranslate(uiAuthMessages)
  const bind = bindFields(form, inputProps)
  return (
    <>
      <TextField {...bind('account')} label={t('ui.auth.account')} />
      <TextField {...bind('password')} label={t('ui.auth.password')} />
    </>
  )
}
