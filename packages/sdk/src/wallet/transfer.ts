import { call } from '../client/call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { ActionOptions, Operation } from '../client/operation.js'
import { instant } from '../wire/instant.js'
import type { Page } from '../wire/list.js'
import { model } from '../wire/model.js'
import { loose, maybe, type Reader } from '../wire/reader.js'
import { type RecordFilter, recordFields } from '../wire/record-filter.js'
import { narrowPage, recordsOf } from '../wire/records.js'
import { amount, id, text } from '../wire/scalars.js'
import { type TransferStatus, transferStatus, wireStatuses } from './transfer-status.js'

/** A deposit or a withdrawal. Amounts are centavos. */
export type Transfer = {
  orderNumber: string
  amount: number
  status: TransferStatus
  createdAt: string
  updatedAt?: string
  /** A deposit's channel, or the type of a withdrawal's Pix key. */
  method?: string
  /** A withdrawal's fee, which comes out of `amount`. */
  fee?: number
  /** The server's own word for the status. */
  statusText?: string
  failReason?: string
}

/** Parameters of `listDeposits` and `listWithdrawals`. */
export type ListTransfersParameters = ActionOptions &
  RecordFilter & { status?: Exclude<TransferStatus, 'unknown'> }

function transfer(zone: string): Reader<Transfer> {
  return model(
    'Transfer',
    {
      bill_no: id,
      money: amount,
      status: transferStatus,
      created_at: instant(zone),
      updated_at: loose(instant(zone)),
      payment_type: text,
      counter_fee: maybe(amount),
      status_text: text,
      fail_reason: text,
    },
    (wire) => ({
      orderNumber: wire.bill_no,
      amount: wire.money,
      status: wire.status ?? 'unknown',
      createdAt: wire.created_at,
      updatedAt: wire.updated_at,
      method: wire.payment_type,
      fee: wire.counter_fee,
      statusText: wire.status_text,
      failReason: wire.fail_reason,
    }),
  )
}

/** Fetches a page of either list. */
export async function listTransfers(
  client: CasinoClient,
  operation: Operation<'listDeposits' | 'listWithdrawals'> & { effect: 'read' },
  { status, signal, ...filter }: ListTransfersParameters,
): Promise<Page<Transfer>> {
  const page = await call(client, operation, {
    fields: { ...recordFields(client, filter), status: status && wireStatuses[status] },
    reply: recordsOf(transfer(client.serverTimeZone), filter),
    signal,
  })
  return narrowPage(page, (row) => !status || row.status === status)
}
