'use client'

import { useTranslate, useWithdrawalPasswordForm } from '@casino/hooks'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Form } from '../forms/form.js'
import { TextField } from '../forms/text-field.js'
import { walletLabels } from './messages.js'

/** Props of `WithdrawalPasswordForm`. */
export type WithdrawalPasswordFormProps = PartProps<'div', { onSuccess?(): void }>

/** Sets a member's first withdrawal password. */
export const WithdrawalPasswordForm = forwardRef<HTMLDivElement, WithdrawalPasswordFormProps>(
  function WithdrawalPasswordForm({ onSuccess, ...props }, ref) {
    const t = useTranslate(walletLabels)
    const form = useWithdrawalPasswordForm({ onSuccess })
    return (
      <Part as="div" data-part="withdrawal-password-form" {...props} ref={ref}>
        <Form
          form={form}
          submitLabel={t('ui.withdrawal-password.submit')}
          success={t('ui.withdrawal-password.saved')}
        >
          <TextField
            field={form.field('withdrawalPassword')}
            label={t('ui.withdrawal-password')}
            hint={t('ui.withdrawal-password.hint')}
          />
          <TextField
            field={form.field('confirmPassword')}
            label={t('ui.withdrawal-password.confirm')}
          />
        </Form>
      </Part>
    )
  },
)
