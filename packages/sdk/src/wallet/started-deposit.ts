import type { CasinoClient } from '../client/create-casino-client.js'
import { safeUrl } from '../values/safe-url.js'
import type { CreatedDeposit } from './create-deposit.js'
import { type DepositNote, editDepositNotes, readDepositNotes } from './started-deposit-notes.js'
import type { Transfer } from './transfer.js'

/**
 * Where a deposit stands. `unconfirmed` is neither paid nor to be paid: its record is missing, or
 * reads as completed by statuses that aren't declared while the balance hasn't grown.
 */
export type DepositState =
  'unpaid' | 'completed' | 'failed' | 'expired' | 'cancelled' | 'unconfirmed'

/** A deposit that is being followed, with the ways to pay it. */
export type StartedDeposit = CreatedDeposit & {
  amount: number
  state: DepositState
  /** Whether the money is known to be in the balance: by declared statuses, or by the balance. */
  isInBalance: boolean
  startedAt?: string
  /** Its row in the records, once that can be told from the others. */
  record?: Transfer
}

/** Which deposit is meant. Without `orderNumber`, the last that the member started on this device. */
export type DepositChoice = { orderNumber?: string }

// A Pix charge lasts a day unless it says otherwise, and a back end may call it pending for ever.
const LIFETIME_MS = 86_400_000

/** Puts a deposit's note and record together. It needs one of the two. */
export function describeDeposit(
  client: CasinoClient,
  note: Partial<DepositNote> & Pick<DepositNote, 'amount'>,
  record?: Transfer,
): StartedDeposit {
  const startedAt = note.startedAt ?? record?.createdAt
  const expiresAt = record?.expiresAt ?? note.expiresAt
  const end = expiresAt ? Date.parse(expiresAt) : Date.parse(startedAt ?? '') + LIFETIME_MS
  const isDeclared = client.adapter.statuses?.deposit !== undefined

  function state(): DepositState {
    if (note.end === 'credited') return 'completed'
    const status = record?.status
    if (status === 'completed') {
      return isDeclared || note.balance === undefined ? status : 'unconfirmed'
    }
    if (note.isOdd && !isDeclared && status && status !== 'unknown') return 'unconfirmed'
    const isLate = client.clock.now() >= end
    if (status === 'failed' && !isDeclared && expiresAt && isLate) return 'expired'
    if (status && status !== 'pending' && status !== 'unknown') return status
    // With declared statuses, one that isn't among them may well be an end.
    if (status === 'unknown' && isDeclared) return 'unconfirmed'
    if (isLate) return status === 'pending' ? 'expired' : 'unconfirmed'
    return 'unpaid'
  }
  return {
    amount: note.amount,
    state: state(),
    isInBalance: note.end === 'credited' || (isDeclared && record?.status === 'completed'),
    orderNumber: record?.orderNumber ?? note.orderNumber,
    payUrl: record?.payUrl ?? safeUrl(note.payUrl),
    pixCode: record?.pixCode ?? note.pixCode,
    message: note.message,
    startedAt,
    expiresAt,
    record,
  }
}

/** The note of the chosen deposit. */
export function chooseNote(
  notes: readonly DepositNote[],
  { orderNumber }: DepositChoice,
): DepositNote | undefined {
  return notes.find((note) => !orderNumber || note.orderNumber === orderNumber)
}

/** A member's deposit as this device noted it, for when the records can't be read. Sends nothing. */
export function getNotedDeposit(
  client: CasinoClient,
  { memberId, ...choice }: DepositChoice & { memberId: string },
): StartedDeposit | null {
  const note = chooseNote(readDepositNotes(client, memberId), choice)
  return note && !note.end ? describeDeposit(client, note) : null
}

/** Stops following a member's deposit, and any that have ended. The orders stay as they are. */
export function forgetStartedDeposit(
  client: CasinoClient,
  { memberId, ...choice }: DepositChoice & { memberId: string },
): void {
  const id = chooseNote(readDepositNotes(client, memberId), choice)?.id
  editDepositNotes(client, (all) =>
    all.filter((note) => note.id !== id && (note.memberId !== memberId || !note.end)),
  )
}
