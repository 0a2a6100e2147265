'use client'

import type {
  CasinoForm,
  FormOptions,
  FormParameters,
  FormValues,
  NoExtra,
  WithExtra,
} from '../forms/form.js'
import { inputs } from '../forms/inputs.js'
import { useCasinoForm } from '../forms/use-casino-form.js'
import { useSetWithdrawalPassword } from './use-set-withdrawal-password.js'
import {
  type WithdrawalPasswordValues,
  withdrawalPasswordSchema,
} from './withdrawal-password-schema.js'

/** The form for a first withdrawal password. */
export function useWithdrawalPasswordForm<Extra extends FormValues = NoExtra>(
  parameters: FormParameters<void> & FormOptions<WithdrawalPasswordValues, Extra> = {},
): CasinoForm<WithExtra<WithdrawalPasswordValues, Extra>> {
  return useCasinoForm(
    {
      defaultValues: { withdrawalPassword: '', confirmPassword: '' },
      schema: withdrawalPasswordSchema,
      inputs: () => ({
        withdrawalPassword: inputs.withdrawalPassword,
        confirmPassword: inputs.withdrawalPassword,
      }),
      mutation: useSetWithdrawalPassword(),
      toParameters: ({ withdrawalPassword }) => ({ withdrawalPassword }),
      draft: 'withdrawalPassword',
    },
    parameters,
  )
}
