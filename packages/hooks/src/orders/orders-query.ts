import {
  type CasinoClient,
  type ListOrdersParameters,
  listOrders,
  type OrderPage,
} from '@casino/sdk'
import { keepPreviousData } from '@tanstack/react-query'
import { type CasinoQueryOptions, memberQuery } from '../queries/query-options.js'

/** Options for a page of the member's orders, with the totals. */
export function ordersQuery(
  client: CasinoClient,
  parameters: Omit<ListOrdersParameters, 'signal'> = {},
): CasinoQueryOptions<OrderPage> {
  return memberQuery(
    client,
    ['orders', parameters],
    ({ signal }) => listOrders(client, { ...parameters, signal }),
    { placeholderData: keepPreviousData, staleTime: 0 },
  )
}
