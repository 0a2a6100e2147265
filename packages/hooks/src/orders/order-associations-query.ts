import {
  type CasinoClient,
  listOrderAssociations,
  type OrderAssociation,
  type Page,
  type RecordFilter,
} from '@casino/sdk'
import type { CasinoQueryOptions } from '../queries/query-options.js'
import { recordsQuery } from '../queries/records-query.js'

/** Options for a page of which bonus or fee belongs to which order. */
export function orderAssociationsQuery(
  client: CasinoClient,
  parameters: RecordFilter = {},
): CasinoQueryOptions<Page<OrderAssociation>> {
  return recordsQuery(client, 'orderAssociations', listOrderAssociations, parameters)
}
