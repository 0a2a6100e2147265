import { cleanTypedText, type PixKeyType, parseAmount, parsePixKey } from '@casino/sdk'
import { type Refuse, type Rule, textRule } from './rule.js'

/** Text that must be there, cleaned of stray spaces and invisible characters. */
export function requiredRule(key: `rule.${string}`): Rule<string> {
  return textRule((text, refuse) => cleanTypedText(text) || refuse(key))
}

// Letters of any script, and what joins them in d'Ávila, Ana-Clara, Jr., a/l or ジョン・スミス.
const NAME_CHARACTERS = /^[\p{L}\p{M} .,'‘’`´·・/\p{Pd}]+$/u
const TWO_LETTERS = /\p{L}.*[\p{L}\p{M}]/u

/** Reads a person's name inside a rule. */
export function readPersonName(text: string, refuse: Refuse): string {
  const name = cleanTypedText(text)
  if (name === '') return refuse('rule.name.required')
  return NAME_CHARACTERS.test(name) && TWO_LETTERS.test(name) ? name : refuse('rule.name.invalid')
}

/** A person's name in any script: two letters or more, and no digits. One word is enough. */
export function personNameRule(): Rule<string> {
  return textRule(readPersonName)
}

/** An existing password. It is never trimmed: a space can be part of it. */
export function passwordRule(): Rule<string> {
  return textRule((text, refuse) => text || refuse('rule.password.required'))
}

/** A new password: at least six characters. */
export function newPasswordRule(): Rule<string> {
  return textRule((text, refuse) => {
    if (text === '') return refuse('rule.password.required')
    return [...text].length < 6 ? refuse('rule.password.too-short') : text
  })
}

/** A withdrawal password: exactly six digits. */
export function withdrawalPasswordRule(): Rule<string> {
  return textRule((text, refuse) => {
    const digits = cleanTypedText(text).replaceAll(' ', '')
    if (digits === '') return refuse('rule.withdrawal-password.required')
    return /^\d{6}$/.test(digits) ? digits : refuse('rule.withdrawal-password.format')
  })
}

/** Reads a Pix key inside a rule. */
export function readPixKey(type: PixKeyType, text: string, refuse: Refuse): string {
  const key = parsePixKey(type, text)
  if (key.ok) return key.value
  const ofThisType = key.reason === 'empty' || key.reason === 'format'
  return refuse(`rule.${ofThisType ? type : 'key'}.${key.reason}`)
}

/** A CPF, CNPJ, mobile number, e-mail or random key, in its canonical form. */
export function pixKeyRule(type: PixKeyType): Rule<string> {
  return textRule((text, refuse) => readPixKey(type, text, refuse))
}

/** Options of `amountRule`. Bounds are centavos. */
export type AmountRuleOptions = { language?: string; min?: number; max?: number; balance?: number }

/** An amount above zero and within its bounds, as centavos. */
export function amountRule({ language, min, max, balance }: AmountRuleOptions = {}): Rule<number> {
  return textRule((text, refuse) => {
    const amount = parseAmount(text, language)
    if (!amount.ok) return refuse(`rule.amount.${amount.reason}`)
    const { value } = amount
    if (min !== undefined && value < min) return refuse('rule.amount.below-min', { min })
    if (value === 0) return refuse('rule.amount.negative')
    if (max !== undefined && value > max) return refuse('rule.amount.above-max', { max })
    if (balance !== undefined && value > balance)
      return refuse('rule.amount.above-balance', { balance })
    return value
  })
}

/** A number of minutes within one day. */
export function minutesRule(): Rule<number> {
  return textRule((text, refuse) => {
    const minutes = Number(/^\d+$/.exec(cleanTypedText(text))?.[0])
    return minutes >= 1 && minutes <= 1440 ? minutes : refuse('rule.minutes.invalid')
  })
}

/** One of `choices`, picked by its id. */
export function choiceRule<Choice extends { id: string }>(
  choices: readonly Choice[],
  key: `rule.${string}`,
): Rule<Choice> {
  return textRule((text, refuse) => choices.find(({ id }) => id === text) ?? refuse(key))
}
