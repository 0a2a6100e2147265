import type { CasinoClient } from '../client/create-casino-client.js'
import { invalidArgument } from '../client/invalid-argument.js'
import type { components } from '../generated/contract.js'
import { toWallClock } from './instant.js'

/** Which part of a record list to fetch. Records come newest first. */
export type RecordFilter = {
  /** Counted from 1. */
  page?: number
  /** Rows a page. Defaults to 20. */
  limit?: number
  /** The earliest ISO 8601 instant to include. */
  from?: string
  /** The latest ISO 8601 instant to include. */
  to?: string
}

/** A filter by its wire names, with times on the server's clock. */
export function recordFields(
  { serverTimeZone }: CasinoClient,
  { page = 1, limit = 20, from, to }: RecordFilter,
): components['schemas']['RecordFilter'] {
  function wallClock(name: string, time: string | undefined): string | undefined {
    const wall = time && toWallClock(time, serverTimeZone)
    if (time && !wall) throw invalidArgument(name, 'must be an ISO 8601 instant')
    return wall || undefined
  }
  return { page, limit, start_at: wallClock('from', from), end_at: wallClock('to', to) }
}

/** Whether `time` is in the filter's period. Dates are an extension that a server may ignore. */
export function isInPeriod(time: string, { from, to }: RecordFilter): boolean {
  const at = Date.parse(time)
  return !(from && at < Date.parse(from)) && !(to && at > Date.parse(to))
}
