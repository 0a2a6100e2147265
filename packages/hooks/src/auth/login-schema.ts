import * as z from 'zod/mini'
import { passwordRule, requiredRule } from '../forms/field-rules.js'
import type { Rule } from '../forms/rule.js'

/** The login form's fields. */
export type LoginValues = { account: string; password: string; captcha: string }

/** The rules of signing in. */
export function loginSchema(): Rule<LoginValues, LoginValues> {
  return z.object({
    account: requiredRule('rule.account.required'),
    password: passwordRule(),
    captcha: requiredRule('rule.captcha.required'),
  })
}
