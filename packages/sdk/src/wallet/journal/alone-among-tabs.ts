import type { CasinoClient } from '../../client/casino-client.js'
import { CasinoError, isCasinoError } from '../../client/error.js'
import { tabLocks } from '../../client/session/tab-locks.js'
import { wait } from '../../client/wait.js'
import type { Entry } from './entry.js'
import { since } from './journal.js'

// The same transfer sent from two tabs within this time is treated as an accidental duplicate.
const LINGER_MS = 5000
// Longer than a call with all its retries. An entry still `sending` after this was left by a closed
// page.
const SENDING_MS = 90_000

/** The Web Locks that this page holds. They are shared by all of its clients. */
const held = new Set<string>()

/** The name of the lock under which a transfer is sent. */
export function lockName(
  { baseUrl }: CasinoClient,
  { kind, amount, memberId }: Pick<Entry, 'kind' | 'amount' | 'memberId'>,
): string {
  return JSON.stringify([baseUrl, kind, amount, memberId])
}

/** Whether an entry awaits its answer, and may still get one. */
export function mayBeSending(client: CasinoClient, { state, sentAt }: Entry): boolean {
  return state === 'sending' && since(client, sentAt) < SENDING_MS
}

/**
 * Whether the page that sent an entry is still waiting for the reply. Closing a page releases its
 * Web Lock.
 */
export async function isStillSending(client: CasinoClient, entry: Entry): Promise<boolean> {
  if (!mayBeSending(client, entry)) return false
  const locks = await tabLocks()
    ?.query()
    .catch(() => undefined)
  return locks?.held?.some(({ name }) => name === lockName(client, entry)) ?? false
}

/** The refusal of a transfer that another tab is sending. Nothing was sent from this one. */
export function sentInAnotherTab(): CasinoError {
  return new CasinoError('rejected', { reason: 'sent-in-another-tab' })
}

/**
 * Runs `send` under the Web Lock `name`, and rejects if another tab is sending or has just sent the
 * same transfer. Journal updates reach other tabs too late to prevent that, but they are the only
 * protection in browsers without Web Locks.
 */
export function aloneAmongTabs<Result>(name: string, send: () => Promise<Result>): Promise<Result> {
  const locks = tabLocks()
  if (!locks || held.has(name)) return send()

  return new Promise((resolve, reject) => {
    let isAnswered = false
    async function whileHeld(lock: Lock | null): Promise<void> {
      isAnswered = true
      if (!lock) return reject(sentInAnotherTab())
      held.add(name)
      const sent = send()
      resolve(sent)
      const mayBeMade = await sent.then(
        () => true,
        (error: unknown) => isCasinoError(error, 'outcome-unknown'),
      )
      if (mayBeMade) await wait(LINGER_MS)
      held.delete(name)
    }
    // Where storage is blocked, so are locks. A lock that breaks while it is held rejects too.
    locks.request(name, { ifAvailable: true }, whileHeld).catch(() => {
      if (!isAnswered) resolve(send())
    })
  })
}
