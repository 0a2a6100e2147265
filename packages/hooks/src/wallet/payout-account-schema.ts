import { cleanTypedText, type PayoutAccount, pixKeyTypes } from '@casino/sdk'
import * as z from 'zod/mini'
import { personNameRule, pixKeyRule, readPixKey } from '../forms/field-rules.js'
import { type Rule, textRule } from '../forms/rule.js'

/** A payout account's fields. `keyType` is one of `pixKeyTypes`. */
export type PayoutAccountValues = Record<
  'keyType' | 'key' | 'holderName' | 'holderCpf' | 'bank',
  string
>

/** The rules of a payout account, whose key must be of the chosen `keyType`. */
export function payoutAccountSchema({
  keyType,
}: {
  keyType: string
}): Rule<Omit<PayoutAccount, 'id' | 'canRemove'>, PayoutAccountValues> {
  const type = pixKeyTypes.find((known) => known === keyType)
  return z.object({
    keyType: textRule((_, refuse) => type ?? refuse('rule.key-type.required')),
    key: textRule((text, refuse) =>
      type ? { type, value: readPixKey(type, text, refuse) } : refuse('rule.key-type.required'),
    ),
    holderName: personNameRule(),
    holderCpf: pixKeyRule('cpf'),
    bank: textRule((text) => cleanTypedText(text) || undefined),
  })
}
