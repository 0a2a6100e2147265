import type { CasinoClient } from '../client/create-casino-client.js'
import { isCasinoError } from '../client/error.js'
import { perSignIn } from '../client/per-sign-in.js'
import { sentInAnotherTab } from './alone-among-tabs.js'
import type { TransferKind } from './transfer.js'
import {
  readNotes,
  type TransferNote,
  type UnsettledTransfer,
  writeNote,
} from './transfer-notes.js'

/** What is about to be sent. */
export type Intended = { kind: TransferKind; amount: number }

/** A note whose answer this page awaits. */
export type OpenNote = {
  note: TransferNote
  strikeOut(): void
  /** Leaves it to be settled from the records. */
  leave(stage?: 'accepted' | 'refused'): void
}

const awaitedBy = /* @__PURE__ */ perSignIn(() => new Set<string>())

// Longer than every try of one call. A note that is `sending` after that has lost its page.
const SENDING_MS = 90_000

/** Notes a transfer that is about to be sent, unless another page is sending the same. */
export function openNote(
  client: CasinoClient,
  { kind, amount }: Intended,
  knownOrders?: string[],
): OpenNote {
  const memberId = client._internal.current().member?.id
  const awaited = awaitedBy(client)
  const now = client.clock.now()
  for (const other of memberId ? notesOf(client, memberId) : []) {
    if (other.kind !== kind || other.amount !== amount) continue
    const isRecent = Math.abs(now - Date.parse(other.sentAt)) < SENDING_MS
    if (other.stage === 'sending' && isRecent) throw sentInAnotherTab()
    // The new row would look like a second one of that transfer.
    if (other.stage === 'accepted') writeNote(client, other.id, undefined)
  }

  const id = Math.random().toString(36).slice(2)
  const sentAt = new Date(now).toISOString()
  const note = { id, kind, sentAt, ...(memberId && { memberId, amount, knownOrders }) }
  awaited.add(id)
  writeNote(client, id, { ...note, stage: 'sending' })

  function close(left: TransferNote | undefined): void {
    awaited.delete(id)
    writeNote(client, id, left)
  }
  return {
    note,
    strikeOut: () => close(undefined),
    // Under a new id: records that another tab fetched during the send may lack a repeat's row.
    leave: (stage) => close({ ...note, id: `${id}-left`, stage }),
  }
}

/** Notes a transfer in storage before `send`, and strikes it out on a clear answer. */
export async function noteWhileUnsettled<Result>(
  client: CasinoClient,
  intended: Intended,
  send: () => Promise<Result>,
): Promise<Result> {
  const { strikeOut, leave } = openNote(client, intended)
  try {
    const result = await send()
    strikeOut()
    return result
  } catch (error) {
    if (isCasinoError(error, 'outcome-unknown')) leave()
    else strikeOut()
    throw error
  }
}

/** Tells the member's other notes whose `rows` these are, so that none takes them for its own. */
export function accountFor(
  client: CasinoClient,
  { kind, amount, memberId }: Intended & { memberId: string },
  rows: readonly { orderNumber: string }[],
): void {
  for (const note of notesOf(client, memberId)) {
    if (note.kind !== kind || note.amount !== amount || !note.knownOrders) continue
    const knownOrders = [...note.knownOrders, ...rows.map(({ orderNumber }) => orderNumber)]
    writeNote(client, note.id, { ...note, knownOrders })
  }
}

/** A member's notes, or anyone's, but for those whose answer this sign-in still awaits. */
export function notesOf(client: CasinoClient, memberId: string | undefined): TransferNote[] {
  return readNotes(client).filter(
    (note) =>
      !awaitedBy(client).has(note.id) && (!memberId || (note.memberId ?? memberId) === memberId),
  )
}

/** A note as an app sees it. */
export function unsettledOf({ knownOrders, stage, ...transfer }: TransferNote): UnsettledTransfer {
  return transfer
}

/**
 * A member's transfers without a clear outcome, also from another tab, or from before a reload or
 * a sign-out. Without `memberId`, anyone's: use that only to learn whether there are any. Sends nothing.
 */
export function getUnsettledTransfers(
  client: CasinoClient,
  { memberId }: { memberId?: string } = {},
): UnsettledTransfer[] {
  return notesOf(client, memberId)
    .filter(({ stage }) => stage !== 'accepted')
    .map(unsettledOf)
}

/** Strikes out a transfer's note, once the player has been told what became of it. */
export function dismissUnsettledTransfer(client: CasinoClient, { id }: { id: string }): void {
  writeNote(client, id, undefined)
}
