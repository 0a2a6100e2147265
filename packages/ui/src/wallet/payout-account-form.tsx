'use client'

import {
  type UsePayoutAccountFormParameters,
  usePayoutAccountForm,
  useTranslate,
} from '@casino/hooks'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Form } from '../forms/form.js'
import type { OwnFormProps } from '../forms/own-form-props.js'
import { uiWalletMessages } from './messages.js'
import { PayoutAccountFields } from './payout-account-fields.js'

/** Props of `PayoutAccountForm`. */
export type PayoutAccountFormProps = PartProps<
  'div',
  OwnFormProps<typeof usePayoutAccountForm> & UsePayoutAccountFormParameters
>

/** Saves a Pix account for withdrawals. The key's keyboard and format follow its type. */
export const PayoutAccountForm = forwardRef<HTMLDivElement, PayoutAccountFormProps>(
  function PayoutAccountForm({ keyTypes, onSuccess, formOptions, fields, ...props }, ref) {
    const t = useTranslate(uiWalletMessages)
    const form = usePayoutAccountForm({ ...formOptions, keyTypes, onSuccess })
    return (
      <Part as="div" data-part="payout-account-form" {...props} ref={ref}>
        <Form form={form} submitLabel={t('ui.payout.submit')} success={t('ui.payout.saved')}>
          {fields?.(form) ?? <PayoutAccountFields form={form} />}
        </Form>
      </Part>
    )
  },
)
