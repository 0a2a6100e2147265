import { cleanTypedText } from '@casino/sdk'
import * as z from 'zod/mini'
import { newPasswordRule, passwordRule, requiredRule } from '../forms/field-rules.js'
import { compareFields, type Rule, textRule } from '../forms/rule.js'
import { type CaptchaOption, captchaRule } from './captcha-rule.js'

/** The fields for asking for a reset code. */
export type RequestPasswordResetValues = { account: string; captcha: string }

/** The fields for setting a new password with the mailed code, which is `oneTimePassword`. */
export type ResetPasswordValues = Record<
  'account' | 'oneTimePassword' | 'newPassword' | 'confirmPassword',
  string
>

/** The rules of asking for a reset code. */
export function requestPasswordResetSchema({
  hasCaptcha,
}: CaptchaOption = {}): Rule<RequestPasswordResetValues, RequestPasswordResetValues> {
  return z.object({
    account: requiredRule('rule.account.required'),
    captcha: captchaRule(hasCaptcha),
  })
}

/** The rules of setting a new password with the mailed code. */
export function resetPasswordSchema(): Rule<ResetPasswordValues, ResetPasswordValues> {
  return z
    .object({
      account: requiredRule('rule.account.required'),
      oneTimePassword: textRule(
        (text, refuse) =>
          cleanTypedText(text).replaceAll(' ', '') || refuse('rule.reset-code.required'),
      ),
      newPassword: newPasswordRule(),
      confirmPassword: passwordRule(),
    })
    .check(compareFields(['newPassword', 'confirmPassword'], 'same', 'rule.password.mismatch'))
}
