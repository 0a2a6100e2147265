'use client'

import { useTranslate, useWithdrawalPasswordForm } from '@casino/hooks'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Form } from '../forms/form.js'
import type { OwnFormProps } from '../forms/own-form-props.js'
import { uiWalletMessages } from './messages.js'
import { WithdrawalPasswordFields } from './withdrawal-password-fields.js'

/** Props of `WithdrawalPasswordForm`. */
export type WithdrawalPasswordFormProps = PartProps<
  'div',
  OwnFormProps<typeof useWithdrawalPasswordForm> & { onSuccess?(): void }
>

/** Sets a member's first withdrawal password. */
export const WithdrawalPasswordForm = forwardRef<HTMLDivElement, WithdrawalPasswordFormProps>(
  function WithdrawalPasswordForm({ onSuccess, formOptions, fields, ...props }, ref) {
    const t = useTranslate(uiWalletMessages)
    const form = useWithdrawalPasswordForm({ ...formOptions, onSuccess })
    return (
      <Part as="div" data-part="withdrawal-password-form" {...props} ref={ref}>
        <Form
          form={form}
          submitLabel={t('ui.withdrawal-password.submit')}
          success={t('ui.withdrawal-password.saved')}
        >
          {fields?.(form) ?? <WithdrawalPasswordFields form={form} />}
        </Form>
      </Part>
    )
  },
)
