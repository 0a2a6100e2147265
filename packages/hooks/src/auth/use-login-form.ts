'use client'

import type { Member } from '@casino/sdk'
import type { FormParameters } from '../forms/form.js'
import { inputs } from '../forms/inputs.js'
import { type LoginValues, loginSchema } from './login-schema.js'
import { type CaptchaForm, useCaptchaForm } from './use-captcha-form.js'
import { useLogin } from './use-login.js'

/** Parameters of `useLoginForm`. */
export type UseLoginFormParameters = FormParameters<Member> & {
  /** The account that the form starts with. */
  account?: string
  /** Adds the field `staySignedIn`, unticked. Ticked, it keeps the sign-in on this device. */
  offerStaySignedIn?: boolean
}

const loginInputs = {
  account: inputs.account,
  password: inputs.password,
  captcha: inputs.code,
  staySignedIn: inputs.checkbox,
}

/** The login form. A sign-in often unmounts it, so its `onSuccess` runs even then. */
export function useLoginForm({
  account = '',
  offerStaySignedIn,
  onSuccess,
}: UseLoginFormParameters = {}): CaptchaForm<LoginValues> {
  const blank: LoginValues = { account, password: '', captcha: '' }
  return useCaptchaForm({
    defaultValues: offerStaySignedIn ? { ...blank, staySignedIn: false } : blank,
    schema: loginSchema,
    inputs: () => loginInputs,
    mutation: useLogin({ mutation: { onSuccess } }),
    toParameters: (valid, captcha) => ({ ...valid, captcha }),
  })
}
