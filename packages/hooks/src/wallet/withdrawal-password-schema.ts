import * as z from 'zod/mini'
import { withdrawalPasswordRule } from '../forms/field-rules.js'
import { compareFields, type Rule } from '../forms/rule.js'

/** The fields for a first withdrawal password. */
export type WithdrawalPasswordValues = { withdrawalPassword: string; confirmPassword: string }

/** The rules of a first withdrawal password. */
export function withdrawalPasswordSchema(): Rule<
  WithdrawalPasswordValues,
  WithdrawalPasswordValues
> {
  return z
    .object({
      withdrawalPassword: withdrawalPasswordRule(),
      confirmPassword: withdrawalPasswordRule(),
    })
    .check(
      compareFields(['withdrawalPassword', 'confirmPassword'], 'same', 'rule.password.mismatch'),
    )
}
