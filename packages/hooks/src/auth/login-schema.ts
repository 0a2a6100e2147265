import * as z from 'zod/mini'
import { passwordRule, requiredRule } from '../forms/field-rules.js'
import type { Rule } from '../forms/rule.js'
import { type CaptchaOption, captchaRule } from './captcha-rule.js'

/** The login form's fields. */
export type LoginValues = {
  account: string
  password: string
  captcha: string
  /** Only in a form that has `offerStaySignedIn`. */
  staySignedIn?: boolean
}

/** The rules of signing in. */
export function loginSchema({ hasCaptcha }: CaptchaOption = {}): Rule<LoginValues, LoginValues> {
  return z.object({
    account: requiredRule('rule.account.required'),
    password: passwordRule(),
    captcha: captchaRule(hasCaptcha),
    staySignedIn: z.optional(z.boolean()),
  })
}
