import { call } from '../client/call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { ActionOptions, Operation } from '../client/operation.js'
import { instant } from '../wire/instant.js'
import { type Page, pageOf } from '../wire/list.js'
import { model } from '../wire/model.js'
import { loose, maybe, type Reader } from '../wire/reader.js'
import { isInPeriod, type RecordFilter, recordFields } from '../wire/record-filter.js'
import { amount, count, id, text } from '../wire/scalars.js'

/** `pending` awaits payment or review. `unknown` is any status that the contract doesn't list. */
export type TransferStatus = 'pending' | 'completed' | 'failed' | 'unknown'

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

const statuses = ['unknown', 'pending', 'completed', 'failed'] as const
const statusCodes = { pending: 1, completed: 2, failed: 3 } as const

function transfer(zone: string): Reader<Transfer> {
  return model(
    'Transfer',
    {
      bill_no: id,
      money: amount,
      status: loose(count),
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
      status: statuses[wire.status ?? 0] ?? 'unknown',
      createdAt: wire.created_at,
      updatedAt: wire.updated_at,
      method: wire.payment_type,
      fee: wire.counter_fee,
      statusText: wire.status_text,
      failReason: wire.fail_reason,
    }),
  )
}

/** Fetches a page of either list. The filters are applied again, since a server may ignore them. */
export async function listTransfers(
  client: CasinoClient,
  operation: Operation<'listDeposits' | 'listWithdrawals'> & { effect: 'read' },
  { status, signal, ...filter }: ListTransfersParameters,
): Promise<Page<Transfer>> {
  const page = await call(client, operation, {
    fields: { ...recordFields(client, filter), status: status && statusCodes[status] },
    reply: pageOf(transfer(client.serverTimeZone), filter.page),
    signal,
  })
  const items = page.items.filter(
    (row) => isInPeriod(row.createdAt, filter) && row.status === (status ?? row.status),
  )
  return items.length === page.items.length ? page : { ...page, items, total: undefined }
}
