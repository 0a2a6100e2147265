import * as z from 'zod/mini'
import { newPasswordRule, passwordRule, withdrawalPasswordRule } from '../forms/field-rules.js'
import { compareFields, type Rule } from '../forms/rule.js'

/** The fields for changing either password. */
export type ChangePasswordValues = Record<
  'currentPassword' | 'newPassword' | 'confirmPassword',
  string
>

type Schema = Rule<ChangePasswordValues, ChangePasswordValues>

function changeSchema(typed: Rule<string>, chosen: Rule<string>): Schema {
  return z
    .object({ currentPassword: typed, newPassword: chosen, confirmPassword: typed })
    .check(
      compareFields(['newPassword', 'confirmPassword'], 'same', 'rule.password.mismatch'),
      compareFields(['currentPassword', 'newPassword'], 'different', 'rule.password.unchanged'),
    )
}

/** The rules of changing the login password. */
export function changePasswordSchema(): Schema {
  return changeSchema(passwordRule(), newPasswordRule())
}

/** The rules of changing the withdrawal password. */
export function changeWithdrawalPasswordSchema(): Schema {
  return changeSchema(withdrawalPasswordRule(), withdrawalPasswordRule())
}
