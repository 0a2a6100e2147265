import { type ForMember, forMember } from '../auth/with-member.js'
import type { Action } from '../client/action.js'
import { createAction } from '../client/create-action.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import { type CreateDepositParameters, type CreatedDeposit, depositCall } from './create-deposit.js'
import { sendCompared } from './send-compared.js'
import { namesOrder } from './started-deposit.js'
import { editDepositNotes } from './started-deposit-notes.js'
import { writtenStatus } from './transfer-status.js'

async function follow(
  send: () => Promise<CreatedDeposit>,
  { amount, member: { id: memberId } }: ForMember<CreateDepositParameters>,
  client: CasinoClient,
): Promise<CreatedDeposit> {
  const balance = client._internal.current().member?.balance
  const id = Math.random().toString(36).slice(2)
  const intended = { kind: 'deposit', amount, memberId } as const

  // Noted as soon as it is answered: the page may not live to see the records.
  async function sendAndNote(): Promise<CreatedDeposit> {
    const startedAt = new Date(client.clock.now()).toISOString()
    const created = await send()
    editDepositNotes(client, (all) => [
      ...all.filter((note) => note.memberId !== memberId || !note.end),
      { id, memberId, amount, startedAt, balance, ...created },
    ])
    return created
  }
  const { result, records, knownOrders } = await sendCompared(client, intended, sendAndNote)

  // The reply's number may be a gateway's, which the records don't know.
  const row =
    records.find(({ orderNumber }) => orderNumber === result.orderNumber) ??
    records.find((one) => namesOrder(result.payUrl, one)) ??
    records[0]
  const orderNumber = row?.orderNumber ?? result.orderNumber
  const isOpen = row?.status === 'pending' || row?.status === 'unknown'
  const firstStatus = isOpen ? writtenStatus(row) : undefined
  const found = orderNumber ? { orderNumber, firstStatus } : { knownOrders }
  editDepositNotes(client, (all) =>
    all.map((note) => (note.id === id ? { ...note, ...found } : note)),
  )
  return { ...result, orderNumber }
}

/**
 * `createDeposit` for a page that will follow the payment. It compares the records before and
 * after, which finds the order where the server names none, and notes it for `getStartedDeposit`.
 * One that was made twice is left among the unsettled transfers.
 */
export const startDeposit: Action<CreateDepositParameters, CreatedDeposit> = forMember(
  createAction({ ...depositCall, around: follow }),
)
