import * as z from 'zod/mini'
import type { CasinoClient } from '../client/create-casino-client.js'
import { storageKeys } from '../client/storage.js'
import { defineStoredValue } from '../client/stored-value.js'
import { tellWatchers } from './note-watchers.js'

const centavos = z.custom<number>(Number.isSafeInteger)
const words = z.optional(z.string())
const first = {
  memberId: z.string(),
  amount: centavos,
  knownOrders: z.optional(z.array(z.string())),
  payUrl: words,
  message: words,
}
const note = z.object({
  ...first,
  id: z.string(),
  startedAt: words,
  orderNumber: words,
  pixCode: words,
  expiresAt: words,
  /** The balance just before, by which a payment shows where statuses aren't declared. */
  balance: z.optional(centavos),
  /** The status of its new, unpaid row, as the server wrote it. */
  firstStatus: words,
  /** `credited` once the balance has borne it out; `over` after any other end. */
  end: z.optional(z.custom<'credited' | 'over'>((end) => end === 'credited' || end === 'over')),
})

/** A deposit that was started on this device. */
export type DepositNote = z.output<typeof note>

const stored = /* @__PURE__ */ defineStoredValue(storageKeys.startedDeposits, 1, z.array(note))
/** The form that held one deposit, in the tab's own storage. */
const single = /* @__PURE__ */ defineStoredValue(storageKeys.startedDeposit, 1, z.object(first))

const MAX_NOTES = 30

function readAll({ storage, deviceStorage }: CasinoClient): DepositNote[] {
  const notes = stored.read(deviceStorage) ?? []
  const earlier = single.read(storage)
  if (!earlier) return notes

  const all = [...notes, { ...earlier, id: Math.random().toString(36).slice(2) }]
  single.write(storage, undefined)
  stored.write(deviceStorage, all)
  return all
}

/** A member's notes, newest first. */
export function readDepositNotes(client: CasinoClient, memberId: string): DepositNote[] {
  return readAll(client)
    .filter((one) => one.memberId === memberId)
    .reverse()
}

/** Changes the notes of all members, which are oldest first. */
export function editDepositNotes(
  client: CasinoClient,
  edit: (all: DepositNote[]) => DepositNote[],
): void {
  const before = readAll(client)
  const all = edit(before).slice(-MAX_NOTES)
  if (JSON.stringify(all) === JSON.stringify(before)) return
  stored.write(client.deviceStorage, all.length > 0 ? all : undefined)
  tellWatchers(client)
}
