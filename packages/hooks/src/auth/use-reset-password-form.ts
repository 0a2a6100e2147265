'use client'

import { useRef } from 'react'
import type { CasinoForm } from '../forms/form.js'
import { inputs } from '../forms/inputs.js'
import { useCasinoForm } from '../forms/use-casino-form.js'
import { type ResetPasswordValues, resetPasswordSchema } from './password-reset-schemas.js'
import { useLostReply } from './use-lost-reply.js'
import type { PasswordResetFormParameters } from './use-request-password-reset-form.js'
import { useResetPassword } from './use-reset-password.js'

/** The second step of a password reset: the mailed code, and the new password. */
export function useResetPasswordForm({
  account = '',
  onSuccess,
}: PasswordResetFormParameters = {}): CasinoForm<ResetPasswordValues> {
  const sentFor = useRef(account)
  const form = useCasinoForm({
    defaultValues: { account, oneTimePassword: '', newPassword: '', confirmPassword: '' },
    schema: resetPasswordSchema,
    inputs: () => ({
      account: inputs.account,
      oneTimePassword: inputs.oneTimeCode,
      newPassword: inputs.newPassword,
      confirmPassword: inputs.newPassword,
    }),
    mutation: useResetPassword(),
    toParameters({ confirmPassword: _, ...parameters }) {
      sentFor.current = parameters.account
      return parameters
    },
    onSuccess: () => onSuccess?.(sentFor.current),
  })
  return useLostReply('lost-reply.reset-password', form)
}
