import type { Fields } from '../server/fields.js'
import { Refusal } from '../server/refusal.js'
import type { Member } from '../state/member.js'

const KINDS = {
  password: { pattern: /^.{6,}$/su, reason: 'short-password' },
  qk_pwd: { pattern: /^\d{6}$/, reason: 'invalid-withdrawal-password' },
} as const

type Kind = keyof typeof KINDS

/** Reads a new login password (`password`) or withdrawal password (`qk_pwd`). */
export function readPassword<Name extends Kind>(fields: Fields<NoInfer<Name>>, name: Name): string {
  const password = fields.text(name)
  if (!KINDS[name].pattern.test(password)) throw new Refusal(KINDS[name].reason, name)
  return password
}

/** Reads a new password that was typed twice. */
export function readConfirmedPassword<Name extends Kind>(
  fields: Fields<NoInfer<Name | `${Name}_confirmation`>>,
  name: Name,
): string {
  const password = readPassword(fields, name)
  if (fields.text(`${name}_confirmation`) !== password)
    throw new Refusal('password-mismatch', `${name}_confirmation`)
  return password
}

const MISTAKES = {
  password: { missing: 'no-password', wrong: 'wrong-password' },
  withdrawalPassword: { missing: 'no-withdrawal-password', wrong: 'wrong-withdrawal-password' },
} as const

/** Refuses a request whose field `name` is not the member's password of that kind. */
export function requirePassword<Name extends string>(
  { member, fields }: { member: Member; fields: Fields<NoInfer<Name>> },
  kind: keyof typeof MISTAKES,
  name: Name,
): void {
  if (member[kind] === undefined) throw new Refusal(MISTAKES[kind].missing)
  if (fields.text(name) !== member[kind]) throw new Refusal(MISTAKES[kind].wrong, name)
}
