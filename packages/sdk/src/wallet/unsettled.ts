import * as z from 'zod/mini'
import type { CasinoClient } from '../client/create-casino-client.js'
import { isCasinoError } from '../client/error.js'
import type { Session } from '../client/session.js'
import { storageKeys } from '../client/storage.js'
import { defineStoredValue } from '../client/stored-value.js'
import { instant } from '../wire/instant.js'
import { count } from '../wire/scalars.js'

/** A deposit or withdrawal that was sent and never got a clear answer. */
export type UnsettledTransfer = {
  id: string
  kind: 'deposit' | 'withdrawal'
  sentAt: string
  /** Absent if the member wasn't known yet. Whoever is signed in then gets the warning. */
  memberId?: string
  /** Centavos. Kept only with `memberId`, so that no other member can see it. */
  amount?: number
}

const notes = defineStoredValue<UnsettledTransfer[]>(
  storageKeys.unsettled,
  1,
  z.array(
    z.object({
      id: z.string(),
      kind: z.custom<UnsettledTransfer['kind']>(
        (kind) => kind === 'deposit' || kind === 'withdrawal',
      ),
      sentAt: instant('UTC'),
      memberId: z.optional(z.string()),
      amount: z.optional(count),
    }),
  ),
)

/** `awaited` holds the epoch of each note whose answer may still come. */
type Watch = { awaited: Map<string, number>; listeners: Set<() => void> }
const watches = new WeakMap<Session, Watch>()

function watchOf({ session }: CasinoClient): Watch {
  const watch = watches.get(session) ?? { awaited: new Map(), listeners: new Set() }
  watches.set(session, watch)
  return watch
}

function update(
  client: CasinoClient,
  edit: (all: UnsettledTransfer[]) => UnsettledTransfer[],
): void {
  const all = edit(notes.read(client.storage) ?? [])
  notes.write(client.storage, all.length > 0 ? all : undefined)
  for (const listener of [...watchOf(client).listeners]) listener()
}

/** Notes a transfer in storage before `send`, and strikes it out on a clear answer. */
export async function noteWhileUnsettled<Result>(
  client: CasinoClient,
  { kind, amount }: { kind: UnsettledTransfer['kind']; amount: number },
  send: () => Promise<Result>,
): Promise<Result> {
  const id = Math.random().toString(36).slice(2)
  const memberId = client._internal.current().member?.id
  const note = { id, kind, sentAt: new Date().toISOString(), ...(memberId && { memberId, amount }) }
  const { awaited } = watchOf(client)
  awaited.set(id, client.session.getEpoch())
  update(client, (all) => [...all, note])

  let clear = true
  try {
    return await send()
  } catch (error) {
    clear = !isCasinoError(error, 'outcome-unknown')
    throw error
  } finally {
    awaited.delete(id)
    update(client, (all) => all.filter((other) => !clear || other.id !== id))
  }
}

/**
 * A member's transfers without a clear answer, also from before a reload or a sign-out. Without
 * `memberId`, anyone's: use that only to learn whether there are any. Sends nothing.
 */
export function getUnsettledTransfers(
  client: CasinoClient,
  { memberId }: { memberId?: string } = {},
): UnsettledTransfer[] {
  const { awaited } = watchOf(client)
  return (notes.read(client.storage) ?? []).filter(
    (note) =>
      awaited.get(note.id) !== client.session.getEpoch() &&
      (!memberId || (note.memberId ?? memberId) === memberId),
  )
}

/** Strikes out a transfer's note, once the player has checked the records. */
export function dismissUnsettledTransfer(client: CasinoClient, { id }: { id: string }): void {
  update(client, (all) => all.filter((note) => note.id !== id))
}

/** Calls `listener` when the notes change, and returns a function that unsubscribes. */
export function watchUnsettledTransfers(client: CasinoClient, listener: () => void): () => void {
  const { listeners } = watchOf(client)
  listeners.add(listener)
  return () => void listeners.delete(listener)
}
