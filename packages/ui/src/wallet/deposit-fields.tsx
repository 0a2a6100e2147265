'use client'

import { type DepositForm, type DepositValues, useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { bindFields, type WithFieldInputProps } from '../forms/bind-fields.js'
import { ChoiceField } from '../forms/choice-field.js'
import { TextField } from '../forms/text-field.js'
import { DepositAllowanceNote } from './deposit-allowance-note.js'
import { DepositPresets } from './deposit-presets.js'
import { uiWalletMessages } from './messages.js'
import { useRangeText } from './use-range-text.js'

/** Props of `DepositFields`. */
export type DepositFieldsProps = WithFieldInputProps<keyof DepositValues> & {
  /** What `useDepositForm` gives. */
  form: DepositForm
  /** One-tap amounts, in centavos. */
  presets?: readonly number[]
  /** The page where the member sets limits. */
  protectionHref?: string
}

/** The payment method and the amount, with what the member’s limit still allows. */
export function DepositFields({
  form,
  presets = [],
  protectionHref,
  inputProps,
}: DepositFieldsProps): ReactElement {
  const t = useTranslate(uiWalletMessages)
  const bind = bindFields(form, inputProps)
  const rangeText = useRangeText()
  const choices = (form.methods.data ?? []).map((method) => ({
    value: method.id,
    label: method.name,
    description: rangeText(method),
  }))

  return (
    <>
      <ChoiceField {...bind('method')} label={t('ui.deposit.method')} choices={choices} />
      <TextField
        {...bind('amount')}
        label={t('ui.deposit.amount')}
        prefix="R$"
        hint={rangeText(form.method)}
      />
      {presets.length > 0 && <DepositPresets form={form} presets={presets} />}
      <DepositAllowanceNote href={protectionHref} />
    </>
  )
}
