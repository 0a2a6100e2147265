'use client'

import { useLostReply } from '../auth/use-lost-reply.js'
import type {
  CasinoForm,
  FormOptions,
  FormParameters,
  FormValues,
  NoExtra,
  WithExtra,
} from '../forms/form.js'
import { inputs } from '../forms/inputs.js'
import {
  type ChangePasswordValues,
  changeWithdrawalPasswordSchema,
} from './change-password-schema.js'
import { useChangeWithdrawalPassword } from './use-change-withdrawal-password.js'
import { usePasswordChangeForm } from './use-password-change-form.js'

/** The form for changing the withdrawal password. */
export function useChangeWithdrawalPasswordForm<Extra extends FormValues = NoExtra>(
  parameters: FormParameters<void> & FormOptions<ChangePasswordValues, Extra> = {},
): CasinoForm<WithExtra<ChangePasswordValues, Extra>> {
  const form = usePasswordChangeForm(
    {
      schema: changeWithdrawalPasswordSchema,
      current: inputs.withdrawalPassword,
      chosen: inputs.withdrawalPassword,
      mutation: useChangeWithdrawalPassword(),
      draft: 'changeWithdrawalPassword',
    },
    parameters,
  )
  return useLostReply('lost-reply.change-withdrawal-password', form)
}
