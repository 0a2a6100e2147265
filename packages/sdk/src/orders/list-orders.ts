import { call } from '../client/call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { ActionOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { type TransferStatus, transferStatus } from '../wallet/transfer-status.js'
import { instant } from '../wire/instant.js'
import { type Page, pageOf } from '../wire/list.js'
import { model } from '../wire/model.js'
import { maybe, type Reader } from '../wire/reader.js'
import { type RecordFilter, recordFields } from '../wire/record-filter.js'
import { narrowPage, narrowToPeriod } from '../wire/records.js'
import { amount, id, text } from '../wire/scalars.js'
import { type OrderType, orderType, wireOrderTypes } from './order-type.js'

/** One movement of the member's money. */
export type Order = {
  orderNumber: string
  /** Absent for a type that the contract doesn't list. */
  type?: OrderType
  /** Centavos, never negative: the type gives the direction. */
  amount: number
  status: TransferStatus
  description?: string
  createdAt: string
}

/** The period's completed orders, in centavos. What is absent is not known. */
export type OrderTotals = {
  deposited?: number
  withdrawn?: number
  bonuses?: number
  fees?: number
}

/** A page of orders, with the totals of every type. */
export type OrderPage = Page<Order> & { totals?: OrderTotals }

/** Parameters of `listOrders`. */
export type ListOrdersParameters = ActionOptions & RecordFilter & { type?: OrderType }

function order(zone: string): Reader<Order> {
  return model(
    'Order',
    {
      bill_no: id,
      type: orderType,
      money: amount,
      status: transferStatus,
      description: text,
      created_at: instant(zone),
    },
    (wire): Order => ({
      orderNumber: wire.bill_no,
      type: wire.type,
      amount: wire.money,
      status: wire.status ?? 'unknown',
      description: wire.description,
      createdAt: wire.created_at,
    }),
  )
}

/** Lists a page of the member's orders. */
export async function listOrders(
  client: CasinoClient,
  { type, signal, ...filter }: ListOrdersParameters = {},
): Promise<OrderPage> {
  const reply = model(
    'OrderPage',
    {
      details: pageOf(order(client.serverTimeZone), filter.page),
      total_recharge_amount: maybe(amount),
      total_withdraw_amount: maybe(amount),
      total_bonus_amount: maybe(amount),
      total_fee_amount: maybe(amount),
    },
    (wire): OrderPage => ({
      ...wire.details,
      totals: {
        deposited: wire.total_recharge_amount,
        withdrawn: wire.total_withdraw_amount,
        bonuses: wire.total_bonus_amount,
        fees: wire.total_fee_amount,
      },
    }),
  )
  const fields = { ...recordFields(client, filter), type: type && wireOrderTypes[type] }
  const page = await call(client, operations.listOrders, { fields, reply, signal })

  return narrowPage(narrowToPeriod(page, filter), (row) => !type || row.type === type)
}
