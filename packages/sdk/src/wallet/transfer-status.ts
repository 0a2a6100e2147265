import type { CasinoAdapter, StatusMeanings } from '../adapter/adapter.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { Session } from '../client/session.js'
import { type Reader, reader } from '../wire/reader.js'

/**
 * `pending` awaits payment or review, and `unknown` is any status whose meaning isn't known.
 * `expired` and `cancelled` come only from declared statuses; without those, both are `failed`.
 */
export type TransferStatus =
  'pending' | 'completed' | 'failed' | 'expired' | 'cancelled' | 'unknown'

/** Whose statuses a row has. */
export type StatusKind = keyof NonNullable<CasinoAdapter['statuses']>

const contractNumbers: StatusMeanings = { 1: 'pending', 2: 'completed', 3: 'failed' }
const all: StatusMeanings = { ...contractNumbers, expired: 'expired', cancelled: 'cancelled' }

/** The contract's own `statuses`, to declare for a back end that follows it, as the sandbox does. */
export const contractStatuses = { deposit: all, withdrawal: all, order: all } as const

/** The lists in which a client has met a 0. Such a back end doesn't count as the contract does. */
const countingFromZero = new WeakMap<Session, StatusKind[]>()

function meaningsOf({ adapter, session }: CasinoClient, kind: StatusKind): StatusMeanings {
  const isOdd = countingFromZero.get(session)?.includes(kind)
  return adapter.statuses?.[kind] ?? (isOdd ? {} : contractNumbers)
}

const written = new WeakMap<object, string>()

/** A row's status as the server wrote it. That it changes says something, whatever it means. */
export function writtenStatus(row: object): string | undefined {
  return written.get(row)
}

/** Whether an order ended without moving money. */
export function cameToNothing({ status }: { status: TransferStatus }): boolean {
  return status === 'failed' || status === 'expired' || status === 'cancelled'
}

/** Reads a status as it is written, for `nameStatuses`. */
export const statusCode: Reader<string> = /* @__PURE__ */ reader('a status', String)

/** Gives each row the meaning of its status. A row's own `kind` counts only if it is declared. */
export function nameStatuses<Row extends { status: string }>(
  client: CasinoClient,
  kind: StatusKind,
  rows: Row[],
  kindOf?: (row: Row) => StatusKind | undefined,
): (Omit<Row, 'status'> & { status: TransferStatus })[] {
  const { session, adapter } = client
  const odd = countingFromZero.get(session) ?? []
  if (!odd.includes(kind) && rows.some(({ status }) => status === '0')) {
    countingFromZero.set(session, [...odd, kind])
  }
  return rows.map((row) => {
    const declared = adapter.statuses?.[kind] ?? adapter.statuses?.[kindOf?.(row) ?? kind]
    const meanings: StatusMeanings = declared ?? {
      ...meaningsOf(client, kind),
      expired: 'failed',
      cancelled: 'failed',
    }
    const meaning = Object.hasOwn(meanings, row.status) ? meanings[row.status] : undefined
    const named = { ...row, status: meaning ?? 'unknown' }
    written.set(named, row.status)
    return named
  })
}

/** The back end's code for a status, if it has exactly one. Otherwise it is left to the client to filter. */
export function codeOf(
  client: CasinoClient,
  kind: StatusKind,
  status: TransferStatus | undefined,
): string | number | undefined {
  const meanings = meaningsOf(client, kind)
  const [code, another] = Object.keys(meanings).filter((known) => meanings[known] === status)
  if (code === undefined || another !== undefined) return undefined
  return /^-?\d+$/.test(code) ? Number(code) : code
}
