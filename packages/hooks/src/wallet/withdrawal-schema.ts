import type { PayoutAccount, WithdrawalRules } from '@casino/sdk'
import * as z from 'zod/mini'
import { amountRule, choiceRule, withdrawalPasswordRule } from '../forms/field-rules.js'
import type { Rule } from '../forms/rule.js'

/** The withdrawal form's fields. `account` is a payout account's id. */
export type WithdrawalValues = { account: string; amount: string; withdrawalPassword: string }

/** Options of `withdrawalSchema`. */
export type WithdrawalSchemaOptions = {
  accounts: readonly PayoutAccount[]
  rules?: WithdrawalRules
  balance?: number
  language?: string
}

/** The rules of a withdrawal. */
export function withdrawalSchema({
  accounts,
  rules,
  balance,
  language,
}: WithdrawalSchemaOptions): Rule<
  { account: PayoutAccount; amount: number; withdrawalPassword: string },
  WithdrawalValues
> {
  return z.object({
    account: choiceRule(accounts, 'rule.payout-account.required'),
    amount: amountRule({ language, min: rules?.min, max: rules?.max, balance }),
    withdrawalPassword: withdrawalPasswordRule(),
  })
}
