'use client'

import { type CasinoForm, useTranslate, type VerifyPasswordValues } from '@casino/hooks'
import type { ReactElement } from 'react'
import { TextField } from '../forms/text-field.js'
import { uiSecurityMessages } from './messages.js'

/** Props of `VerifyPasswordFields`. */
export type VerifyPasswordFieldsProps = {
  /** What `useVerifyPasswordForm` gives. */
  form: Pick<CasinoForm<VerifyPasswordValues>, 'field'>
}

/** The login password, with why it is asked for. */
export function VerifyPasswordFields({ form }: VerifyPasswordFieldsProps): ReactElement {
  const t = useTranslate(uiSecurityMessages)
  return (
    <TextField
      field={form.field('password')}
      label={t('ui.security.password')}
      hint={t('ui.verify-password.hint')}
    />
  )
}
