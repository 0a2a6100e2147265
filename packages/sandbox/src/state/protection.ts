import type { Period } from '../world/calendar.js'

/** What a limit can hold down. */
export const LIMIT_KINDS = ['deposit', 'loss', 'time'] as const

/** What a limit holds down, and over which period. */
export type LimitScope = { kind: (typeof LIMIT_KINDS)[number]; period: Period }

/** A limit in centavos or minutes. A `pending` change with no value is a removal. */
export type Limit = LimitScope & { value: number; pending?: { value?: number; from: number } }

/** A pause or a self-exclusion. `until` is infinite when it is for good. */
export type Break = { kind: 'paused' | 'self-excluded'; since: number; until: number }

/** What a member has asked the back end to hold them to. */
export type Protection = {
  limits: Map<string, Limit>
  break?: Break
  /** When the member opened a game or played a round. */
  activity: number[]
}
