import * as z from 'zod/mini'
import { pixKeyRule } from '../forms/field-rules.js'
import type { Rule } from '../forms/rule.js'

/** The field for binding an e-mail address. */
export type BindEmailValues = { email: string }

/** The rule of binding an e-mail address. */
export function bindEmailSchema(): Rule<BindEmailValues, BindEmailValues> {
  return z.object({ email: pixKeyRule('email') })
}
