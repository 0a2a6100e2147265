'use client'

import { type CasinoForm, useTranslate, type WithdrawalPasswordValues } from '@casino/hooks'
import type { ReactElement } from 'react'
import { bindFields, type WithFieldInputProps } from '../forms/bind-fields.js'
import { TextField } from '../forms/text-field.js'
import { uiWalletMessages } from './messages.js'

/** Props of `WithdrawalPasswordFields`. */
export type WithdrawalPasswordFieldsProps = WithFieldInputProps<keyof WithdrawalPasswordValues> & {
  /** What `useWithdrawalPasswordForm` gives. */
  form: Pick<CasinoForm<WithdrawalPasswordValues>, 'field'>
}

/** A first withdrawal password, and its confirmation. */
export function WithdrawalPasswordFields({
  form,
  inputProps,
}: WithdrawalPasswordFieldsProps): ReactElement {
  const t = useTranslate(uiWalletMessages)
  const bind = bindFields(form, inputProps)
  return (
    <>
      <TextField
        {...bind('withdrawalPassword')}
        label={t('ui.withdrawal-password')}
        hint={t('ui.withdrawal-password.hint')}
      />
      <TextField {...bind('confirmPassword')} label={t('ui.withdrawal-password.confirm')} />
    </>
  )
}
