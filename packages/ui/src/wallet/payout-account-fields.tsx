'use client'

import { type PayoutAccountForm, useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { Notice } from '../feedback/notice.js'
import { ChoiceField } from '../forms/choice-field.js'
import { TextField } from '../forms/text-field.js'
import { uiWalletMessages } from './messages.js'

/** Props of `PayoutAccountFields`. */
export type PayoutAccountFieldsProps = {
  /** What `usePayoutAccountForm` gives. */
  form: PayoutAccountForm
}

/** A Pix key, its type and its holder, with the warning about someone else’s CPF. */
export function PayoutAccountFields({ form }: PayoutAccountFieldsProps): ReactElement {
  const t = useTranslate(uiWalletMessages)
  return (
    <>
      <ChoiceField
        field={form.field('keyType')}
        label={t('ui.payout.key-type')}
        layout="chips"
        choices={form.keyTypes.map((value) => ({ value, label: t(`ui.pix.${value}`) }))}
      />
      <TextField field={form.field('key')} label={t('ui.payout.key')} />
      <TextField field={form.field('holderName')} label={t('ui.payout.holder-name')} />
      <TextField field={form.field('holderCpf')} label={t('ui.payout.holder-cpf')} />
      {form.isOthersCpf && <Notice tone="warning">{t('ui.payout.others-cpf')}</Notice>}
      <TextField field={form.field('bank')} label={t('ui.payout.bank')} optional />
    </>
  )
}
