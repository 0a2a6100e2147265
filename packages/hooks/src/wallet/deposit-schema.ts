import type { PaymentMethod } from '@casino/sdk'
import * as z from 'zod/mini'
import { amountRule, choiceRule } from '../forms/field-rules.js'
import type { Rule } from '../forms/rule.js'

/** The deposit form's fields. `method` is a payment method's id. */
export type DepositValues = { method: string; amount: string }

/** Options of `depositSchema`. */
export type DepositSchemaOptions = {
  /** The chosen method, whose bounds the amount must keep. */
  method: PaymentMethod | undefined
  language?: string
}

/** The rules of a deposit. */
export function depositSchema({
  method,
  language,
}: DepositSchemaOptions): Rule<{ method: PaymentMethod; amount: number }, DepositValues> {
  return z.object({
    method: choiceRule(method ? [method] : [], 'rule.method.required'),
    amount: amountRule({ language, min: method?.min, max: method?.max }),
  })
}
