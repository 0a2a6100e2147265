'use client'

import { type CasinoForm, type LoginValues, useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { TextField } from '../forms/text-field.js'
import { uiAuthFormMessages } from './form-messages.js'

/** Props of `LoginFields`. */
export type LoginFieldsProps = {
  /** What `useLoginForm` gives. */
  form: Pick<CasinoForm<LoginValues>, 'field'>
}

/** The account and the password. */
export function LoginFields({ form }: LoginFieldsProps): ReactElement {
  const t = useTranslate(uiAuthFormMessages)
  return (
    <>
      <TextField field={form.field('account')} label={t('ui.auth.account')} />
      <TextField field={form.field('password')} label={t('ui.auth.password')} />
    </>
  )
}
