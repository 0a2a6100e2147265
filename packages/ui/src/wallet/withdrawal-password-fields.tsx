'use client'

import { type CasinoForm, useTranslate, type WithdrawalPasswordValues } from '@casino/hooks'
import type { ReactElement } from 'react'
import { TextField } from '../forms/text-field.js'
import { uiWalletMessages } from './messages.js'

/** Props of `WithdrawalPasswordFields`. */
export type WithdrawalPasswordFieldsProps = {
  /** What `useWithdrawalPasswordForm` gives. */
  form: Pick<CasinoForm<WithdrawalPasswordValues>, 'field'>
}

/** A first withdrawal password, and its confirmation. */
export function WithdrawalPasswordFields({ form }: WithdrawalPasswordFieldsProps): ReactElement {
  const t = useTranslate(uiWalletMessages)
  return (
    <>
      <TextField
        field={form.field('withdrawalPassword')}
        label={t('ui.withdrawal-password')}
        hint={t('ui.withdrawal-password.hint')}
      />
      <TextField
        field={form.field('confirmPassword')}
        label={t('ui.withdrawal-password.confirm')}
      />
    </>
  )
}
