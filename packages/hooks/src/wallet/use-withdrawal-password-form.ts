'use client'

import type { CasinoForm, FormParameters } from '../forms/form.js'
import { inputs } from '../forms/inputs.js'
import { useCasinoForm } from '../forms/use-casino-form.js'
import { useSetWithdrawalPassword } from './use-set-withdrawal-password.js'
import {
  type WithdrawalPasswordValues,
  withdrawalPasswordSchema,
} from './withdrawal-password-schema.js'

/** The form for a first withdrawal password. */
export function useWithdrawalPasswordForm({
  onSuccess,
}: FormParameters<void> = {}): CasinoForm<WithdrawalPasswordValues> {
  return useCasinoForm({
    defaultValues: { withdrawalPassword: '', confirmPassword: '' },
    schema: withdrawalPasswordSchema,
    inputs: () => ({
      withdrawalPassword: inputs.withdrawalPassword,
      confirmPassword: inputs.withdrawalPassword,
    }),
    mutation: useSetWithdrawalPassword(),
    toParameters: ({ withdrawalPassword }) => ({ withdrawalPassword }),
    draft: 'withdrawalPassword',
    onSuccess,
  })
}
