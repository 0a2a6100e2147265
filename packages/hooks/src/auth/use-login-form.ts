'use client'

import type { Member } from '@casino/sdk'
import type { FormParameters } from '../forms/form.js'
import { inputs } from '../forms/inputs.js'
import { type LoginValues, loginSchema } from './login-schema.js'
import { type CaptchaForm, useCaptchaForm } from './use-captcha-form.js'
import { useLogin } from './use-login.js'

/** The login form. A sign-in often unmounts it, so its `onSuccess` runs even then. */
export function useLoginForm({ onSuccess }: FormParameters<Member> = {}): CaptchaForm<LoginValues> {
  return useCaptchaForm({
    defaultValues: { account: '', password: '', captcha: '' },
    schema: loginSchema,
    inputs: () => ({ account: inputs.account, password: inputs.password, captcha: inputs.code }),
    mutation: useLogin({ mutation: { onSuccess } }),
    toParameters: ({ account, password }, captcha) => ({ account, password, captcha }),
  })
}
