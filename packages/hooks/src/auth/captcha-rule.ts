import { requiredRule } from '../forms/field-rules.js'
import { type Rule, textRule } from '../forms/rule.js'

/** The option of every schema that has a captcha. */
export type CaptchaOption = {
  /** False for a back end that has no captcha. Defaults to true. */
  hasCaptcha?: boolean
}

/** A captcha's code, where the back end asks for one. */
export function captchaRule(hasCaptcha = true): Rule<string> {
  return hasCaptcha ? requiredRule('rule.captcha.required') : textRule(() => '')
}
