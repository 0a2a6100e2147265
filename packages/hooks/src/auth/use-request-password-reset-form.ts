'use client'

import { useRef } from 'react'
import type { FormOptions, FormParameters, FormValues, NoExtra, WithExtra } from '../forms/form.js'
import { inputs } from '../forms/inputs.js'
import {
  type RequestPasswordResetValues,
  requestPasswordResetSchema,
} from './password-reset-schemas.js'
import { type CaptchaForm, useCaptchaForm } from './use-captcha-form.js'
import { useLostReply } from './use-lost-reply.js'
import { useRequestPasswordReset } from './use-request-password-reset.js'

/** Parameters of both forms of a password reset. `onSuccess` gets the account, for the next step. */
export type PasswordResetFormParameters = FormParameters<string> & {
  /** The account that the form starts with. */
  account?: string
}

/** The first step of a password reset, which asks for a code. See `useHasPasswordReset`. */
export function useRequestPasswordResetForm<Extra extends FormValues = NoExtra>({
  account = '',
  onSuccess,
  ...parameters
}: PasswordResetFormParameters & FormOptions<RequestPasswordResetValues, Extra> = {}): CaptchaForm<
  WithExtra<RequestPasswordResetValues, Extra>
> {
  const sentFor = useRef(account)
  const form = useCaptchaForm(
    {
      defaultValues: { account, captcha: '' },
      schema: requestPasswordResetSchema,
      inputs: () => ({ account: inputs.account, captcha: inputs.code }),
      mutation: useRequestPasswordReset(),
      toParameters(valid, captcha) {
        sentFor.current = valid.account
        return { account: valid.account, captcha }
      },
      onSuccess() {
        // The form may stay, to ask for another code, and this captcha is spent.
        form.renewCaptcha()
        onSuccess?.(sentFor.current)
      },
    },
    parameters,
  )
  return useLostReply('lost-reply.request-password-reset', form)
}
