import { formFields } from '../adapter/field-need.js'
import type { Member } from '../auth/member.js'

/** The contract's name for each detail that a member can change. */
export const detailFields = formFields.updateProfile

/** A detail that a member can change. */
export type Detail = keyof typeof detailFields

/**
 * Whether the server ignored a change. Servers may normalise or mask what they store, so a value
 * also counts as saved if it differs from the previous one.
 */
export function wasIgnored(name: Detail, sent: string, after: Member, before?: Member): boolean {
  const shown = after[name] ?? ''
  // Some back ends show the account's name where there is no nickname.
  if (sent === '') return shown !== '' && (name !== 'nickname' || shown !== after.account)
  if (couldShow(plain(name, shown), plain(name, sent))) return false
  return before === undefined || (before[name] ?? '') === shown
}

function plain(name: Detail, text: string): string {
  if (name === 'phone') return text.replace(/^\+55|[^\d*]/g, '').replace(/^55(?=.{11}$)/, '')
  return text.normalize().trim().replace(/\s+/g, ' ').toLowerCase()
}

/** Whether `shown` is `value`, or a masked form of it such as `119****4321`. */
function couldShow(shown: string, value: string): boolean {
  const [start = '', ...rest] = shown.split('*')
  const end = rest.pop()
  return end === undefined ? shown === value : value.startsWith(start) && value.endsWith(end)
}
