import type { CasinoClient } from '../client/create-casino-client.js'
import { listOrders, type Order } from '../orders/list-orders.js'
import { cameToNothing } from '../wallet/transfer-status.js'
import type { Period } from '../wire/record-filter.js'
import { type WalkOptions, walkRecords } from './walk-records.js'

const idOf = ({ orderNumber }: Order): string => orderNumber

const listBonuses: typeof listOrders = (client, filter) =>
  listOrders(client, { ...filter, type: 'bonus' })

/**
 * Gathers what only the order center knows of a period: its bonuses, and whether its newest page
 * has an order of a type that the contract doesn't list. The other pages mostly repeat other lists.
 */
export async function walkOrders(
  client: CasinoClient,
  options: WalkOptions & Period,
): Promise<{ bonuses: Order[]; complete: boolean; hasUnknownType: boolean }> {
  const newest = await walkRecords(client, { list: listOrders, idOf }, { ...options, maxPages: 1 })
  const { rows, complete } = newest.complete
    ? newest
    : await walkRecords(client, { list: listBonuses, idOf }, options)
  return {
    bonuses: rows.filter(({ type }) => type === 'bonus'),
    complete,
    hasUnknownType: newest.rows.some((order) => !order.type && !cameToNothing(order)),
  }
}
