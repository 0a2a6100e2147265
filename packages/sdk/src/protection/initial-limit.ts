import type { WireRequest } from '../client/operation.js'
import { sentAmount } from '../wire/sent-amount.js'
import type { LimitPeriod } from './protection.js'
import { wholeNumber } from './whole-number.js'

/** A limit to set, at registration or later: centavos in a period, or minutes a day. */
export type InitialLimit =
  | { kind: 'deposit' | 'loss'; period: LimitPeriod; amount: number }
  | { kind: 'time'; minutes: number }

/** A limit as the wire takes it. */
export function sentLimit(limit: InitialLimit): WireRequest<'setLimit'> {
  return limit.kind === 'time'
    ? { kind: 'time', period: 'day', minutes: wholeNumber('minutes', limit.minutes, 24 * 60) }
    : { kind: limit.kind, period: limit.period, money: sentAmount(limit.amount) }
}
