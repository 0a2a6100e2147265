'use client'

import type { ListOrdersParameters, OrderPage } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { ordersQuery } from './orders-query.js'

/** A page of the member's orders, with the totals. */
export function useOrders<Selected = OrderPage>({
  query,
  ...parameters
}: Omit<ListOrdersParameters, 'signal'> &
  QueryParameter<OrderPage, Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery((client) => ordersQuery(client, parameters), query)
}
