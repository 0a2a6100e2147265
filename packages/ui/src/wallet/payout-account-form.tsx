'use client'

import {
  type UsePayoutAccountFormParameters,
  usePayoutAccountForm,
  useTranslate,
} from '@casino/hooks'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Notice } from '../feedback/notice.js'
import { ChoiceField } from '../forms/choice-field.js'
import { Form } from '../forms/form.js'
import { TextField } from '../forms/text-field.js'
import { walletLabels } from './messages.js'

/** Props of `PayoutAccountForm`. */
export type PayoutAccountFormProps = PartProps<'div', UsePayoutAccountFormParameters>

/** Saves a Pix account for withdrawals. The key's keyboard and format follow its type. */
export const PayoutAccountForm = forwardRef<HTMLDivElement, PayoutAccountFormProps>(
  function PayoutAccountForm({ keyTypes, onSuccess, ...props }, ref) {
    const t = useTranslate(walletLabels)
    const form = usePayoutAccountForm({ keyTypes, onSuccess })
    return (
      <Part as="div" data-part="payout-account-form" {...props} ref={ref}>
        <Form form={form} submitLabel={t('ui.payout.submit')} success={t('ui.payout.saved')}>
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
        </Form>
      </Part>
    )
  },
)
