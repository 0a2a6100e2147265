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
import { type ChangePasswordValues, changePasswordSchema } from './change-password-schema.js'
import { useChangePassword } from './use-change-password.js'
import { usePasswordChangeForm } from './use-password-change-form.js'

/** The form for changing the login password. */
export function useChangePasswordForm<Extra extends FormValues = NoExtra>(
  parameters: FormParameters<void> & FormOptions<ChangePasswordValues, Extra> = {},
): CasinoForm<WithExtra<ChangePasswordValues, Extra>> {
  const form = usePasswordChangeForm(
    {
      schema: changePasswordSchema,
      current: inputs.password,
      chosen: inputs.newPassword,
      mutation: useChangePassword(),
      draft: 'changePassword',
    },
    parameters,
  )
  return useLostReply('lost-reply.change-password', form)
}
