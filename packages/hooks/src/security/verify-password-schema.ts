import * as z from 'zod/mini'
import { passwordRule } from '../forms/field-rules.js'
import type { Rule } from '../forms/rule.js'

/** The field for checking the login password. */
export type VerifyPasswordValues = { password: string }

/** The rule of checking the login password. */
export function verifyPasswordSchema(): Rule<VerifyPasswordValues, VerifyPasswordValues> {
  return z.object({ password: passwordRule() })
}
