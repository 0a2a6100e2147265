'use client'

import type { PasswordVerification } from '@casino/sdk'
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
import { useVerifyPassword } from './use-verify-password.js'
import { type VerifyPasswordValues, verifyPasswordSchema } from './verify-password-schema.js'

/** The form for checking the login password. */
export function useVerifyPasswordForm<Extra extends FormValues = NoExtra>(
  parameters: FormParameters<PasswordVerification> & FormOptions<VerifyPasswordValues, Extra> = {},
): CasinoForm<WithExtra<VerifyPasswordValues, Extra>> {
  return useCasinoForm(
    {
      defaultValues: { password: '' },
      schema: verifyPasswordSchema,
      inputs: () => ({ password: inputs.password }),
      mutation: useVerifyPassword(),
      toParameters: (values) => values,
      draft: 'verifyPassword',
    },
    parameters,
  )
}
