import { invalidArgument } from '../client/invalid-argument.js'
import { toWallClock } from '../wire/instant.js'
import { readPeriod } from '../wire/record-filter.js'
import { wholeNumber } from './whole-number.js'

/** A statement's period: the last so many days, today included, or from one date to another. */
export type StatementPeriod =
  | { days: number; from?: never; to?: never }
  | {
      /** A calendar date, `YYYY-MM-DD`, or an ISO 8601 instant. */
      from: string
      /** The same, and included. Defaults to now. */
      to?: string
      days?: never
    }

const DAY_MS = 86_400_000
const MAX_DAYS = 3660

/** The calendar date of an instant in `zone`. */
export function dateIn(zone: string, time: string): string {
  const date = toWallClock(time, zone)?.slice(0, 10)
  if (!date) throw invalidArgument('timeZone', 'must be an IANA name or an offset such as UTC-3')
  return date
}

function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10)
}

/** A period's bounds as instants, and each of its calendar dates in `zone`. */
export function resolvePeriod(
  period: StatementPeriod,
  zone: string,
  now: number,
): { from: string; to?: string; dates: string[] } {
  const today = dateIn(zone, new Date(now).toISOString())
  const start = period.from ?? addDays(today, 1 - wholeNumber('days', period.days, MAX_DAYS))
  const { from, to } = readPeriod({ from: start, to: period.to }, zone)
  if (!from) throw invalidArgument('from', 'must not be empty')
  if (to && to < from) throw invalidArgument('to', 'must not be before from')

  const first = dateIn(zone, from)
  const length = (Date.parse(to ? dateIn(zone, to) : today) - Date.parse(first)) / DAY_MS + 1
  if (length > MAX_DAYS) throw invalidArgument('from', `must be within ${MAX_DAYS} days of to`)
  return { from, to, dates: Array.from({ length }, (_, index) => addDays(first, index)) }
}
