'use client'

import { useRef } from 'react'
import type { CasinoForm, FormOptions, FormValues, NoExtra, WithExtra } from '../forms/form.js'
import { inputs } from '../forms/inputs.js'
import { useCasinoForm } from '../forms/use-casino-form.js'
import { type ResetPasswordValues, resetPasswordSchema } from './password-reset-schemas.js'
import { useLostReply } from './use-lost-reply.js'
import type { PasswordResetFormParameters } from './use-request-password-reset-form.js'
import { useResetPassword } from './use-reset-password.js'

/** The second step of a password reset: the mailed code, and the new password. */
export function useResetPasswordForm<Extra extends FormValues = NoExtra>({
  account = '',
  onSuccess,
  ...parameters
}: PasswordResetFormParameters & FormOptions<ResetPasswordValues, Extra> = {}): CasinoForm<
  WithExtra<ResetPasswordValues, Extra>
> {
  const sentFor = useRef(account)
  const form = useCasinoForm(
    {
      defaultValues: { account, oneTimePassword: '', newPassword: '', confirmPassword: '' },
      schema: resetPasswordSchema,
      inputs: () => ({
        account: inputs.account,
        oneTimePassword: inputs.oneTimeCode,
        newPassword: inputs.newPassword,
        confirmPassword: inputs.newPassword,
      }),
      mutation: useResetPassword(),
      toParameters({ confirmPassword: _, ...reset }) {
        sentFor.current = reset.account
        return reset
      },
      onSuccess: () => onSuccess?.(sentFor.current),
    },
    parameters,
  )
  return useLostReply('lost-reply.reset-password', form)
}
