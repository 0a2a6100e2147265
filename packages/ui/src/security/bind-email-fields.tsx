'use client'

import {
  type BindEmailValues,
  type CasinoForm,
  useSecurityStatus,
  useTranslate,
} from '@casino/hooks'
import type { ReactElement } from 'react'
import { Facts } from '../display/facts.js'
import { bindFields, type WithFieldInputProps } from '../forms/bind-fields.js'
import { TextField } from '../forms/text-field.js'
import { uiSecurityMessages } from './messages.js'

/** Props of `BindEmailFields`. */
export type BindEmailFieldsProps = WithFieldInputProps<keyof BindEmailValues> & {
  /** What `useBindEmailForm` gives. */
  form: Pick<CasinoForm<BindEmailValues>, 'field'>
}

/** The address that is bound now, if any, and the field for a new one. */
export function BindEmailFields({ form, inputProps }: BindEmailFieldsProps): ReactElement {
  const t = useTranslate(uiSecurityMessages)
  const bind = bindFields(form, inputProps)
  const email = useSecurityStatus().data?.email
  return (
    <>
      {email && <Facts facts={[{ label: t('ui.bind-email.current'), value: email }]} />}
      <TextField {...bind('email')} label={t(email ? 'ui.bind-email.new' : 'ui.security.email')} />
    </>
  )
}
