'use client'

import { useLostReply } from '../auth/use-lost-reply.js'
import type { CasinoForm, FormParameters } from '../forms/form.js'
import { inputs } from '../forms/inputs.js'
import {
  type ChangePasswordValues,
  changeWithdrawalPasswordSchema,
} from './change-password-schema.js'
import { useChangeWithdrawalPassword } from './use-change-withdrawal-password.js'
import { usePasswordChangeForm } from './use-password-change-form.js'

/** The form for changing the withdrawal password. */
export function useChangeWithdrawalPasswordForm({
  onSuccess,
}: FormParameters<void> = {}): CasinoForm<ChangePasswordValues> {
  const form = usePasswordChangeForm({
    schema: changeWithdrawalPasswordSchema,
    current: inputs.withdrawalPassword,
    chosen: inputs.withdrawalPassword,
    mutation: useChangeWithdrawalPassword(),
    draft: 'changeWithdrawalPassword',
    onSuccess,
  })
  return useLostReply('lost-reply.change-withdrawal-password', form)
}
