import type { CasinoClient } from '../client/create-casino-client.js'
import type { Session } from '../client/session.js'

const watchers = new WeakMap<Session, Set<() => void>>()

/** Says that a note of a transfer has changed. */
export function tellWatchers({ session }: CasinoClient): void {
  for (const listener of [...(watchers.get(session) ?? [])]) listener()
}

/**
 * Calls `listener` when the notes of unsettled transfers or started deposits change, in another
 * tab too. Returns a function that unsubscribes.
 */
export function watchUnsettledTransfers(
  { session }: CasinoClient,
  listener: () => void,
): () => void {
  const listeners = watchers.get(session) ?? new Set()
  watchers.set(session, listeners.add(listener))
  globalThis.addEventListener?.('storage', listener)
  return () => {
    listeners.delete(listener)
    globalThis.removeEventListener?.('storage', listener)
  }
}
