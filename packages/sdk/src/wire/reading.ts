import type { Units } from '../adapter/adapter.js'
import type { Dialect } from '../adapter/dialect.js'
import type { CasinoClient } from '../client/create-casino-client.js'

/** The reply that is being read, and whose it is. */
export type Reading = Dialect & {
  client: CasinoClient
  body: unknown
  /** The declared unit of the field that is being read. */
  unit?: Units['amounts' | 'rates']
}

let current: Reading | undefined

/**
 * Runs `read` with `reading` in force. Readers are shared by all clients and zod hands them no
 * context; since reading is synchronous, this can't mix two replies.
 */
export function whileReading<Value>(reading: Reading, read: () => Value): Value {
  const outer = current
  current = reading
  try {
    return read()
  } finally {
    current = outer
  }
}

/** What is being read. Only a reader may ask. */
export function reading(): Reading {
  if (!current) throw new Error('No reply is being read.')
  return current
}
