'use client'

import type { OrderAssociation, Page, RecordFilter } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { orderAssociationsQuery } from './order-associations-query.js'

/** A page of which bonus or fee belongs to which order. */
export function useOrderAssociations<Selected = Page<OrderAssociation>>({
  query,
  ...parameters
}: RecordFilter &
  QueryParameter<Page<OrderAssociation>, Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery((client) => orderAssociationsQuery(client, parameters), query)
}
