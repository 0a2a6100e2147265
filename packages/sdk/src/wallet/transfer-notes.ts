import * as z from 'zod/mini'
import type { CasinoClient } from '../client/create-casino-client.js'
import { storageKeys } from '../client/storage.js'
import { defineStoredValue } from '../client/stored-value.js'
import { toInstant } from '../wire/instant.js'
import { tellWatchers } from './note-watchers.js'
import type { TransferKind } from './transfer.js'

/** A deposit or withdrawal that was sent, and whose outcome the player has yet to learn. */
export type UnsettledTransfer = {
  id: string
  kind: TransferKind
  sentAt: string
  /** Absent if the member wasn't known yet. Whoever is signed in then gets the warning. */
  memberId?: string
  /** Centavos. Kept only with `memberId`, so that no other member can see it. */
  amount?: number
}

/** A transfer as it is noted on the device. */
export type TransferNote = UnsettledTransfer & {
  /** The order numbers that the records held just before, if they could be read. */
  knownOrders?: string[]
  /** `sending` awaits its answer. The others had one, which the records have yet to confirm. */
  stage?: 'sending' | 'accepted' | 'refused'
}

const among = <const Name extends string>(...names: Name[]): z.ZodMiniType<Name> =>
  z.custom<Name>((input) => names.some((name) => name === input))

const stored = /* @__PURE__ */ defineStoredValue<TransferNote[]>(
  storageKeys.unsettled,
  1,
  z.array(
    z.object({
      id: z.string(),
      kind: among('deposit', 'withdrawal'),
      sentAt: z.custom<string>((time) => toInstant(time, 'UTC')),
      memberId: z.optional(z.string()),
      amount: z.optional(z.custom<number>(Number.isSafeInteger)),
      knownOrders: z.optional(z.array(z.string())),
      stage: z.optional(among('sending', 'accepted', 'refused')),
    }),
  ),
)

/** Every member's notes. Any that are still in the tab's own storage move to the device's. */
export function readNotes({ storage, deviceStorage }: CasinoClient): TransferNote[] {
  const notes = stored.read(deviceStorage) ?? []
  const inTab = storage === deviceStorage ? undefined : stored.read(storage)
  if (!inTab) return notes

  const all = [...inTab.filter(({ id }) => !notes.some((note) => note.id === id)), ...notes]
  stored.write(storage, undefined)
  stored.write(deviceStorage, all)
  return all
}

/** Replaces the note of that id, adds it, or with `undefined` strikes it out. */
export function writeNote(client: CasinoClient, id: string, note: TransferNote | undefined): void {
  const all = [...readNotes(client).filter((other) => other.id !== id), ...(note ? [note] : [])]
  stored.write(client.deviceStorage, all.length > 0 ? all : undefined)
  tellWatchers(client)
}
