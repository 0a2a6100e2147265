import {
  type CasinoClient,
  type ListOrdersParameters,
  listOrders,
  type OrderPage,
} from '@casino/sdk'
import type { CasinoQueryOptions } from '../queries/query-options.js'
import { recordsQuery } from '../queries/records-query.js'

/** Options for a page of the member's orders, with the totals. */
export function ordersQuery(
  client: CasinoClient,
  parameters: Omit<ListOrdersParameters, 'signal'> = {},
): CasinoQueryOptions<OrderPage> {
  return recordsQuery(client, 'orders', listOrders, parameters)
}
