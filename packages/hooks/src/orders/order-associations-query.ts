import {
  type CasinoClient,
  listOrderAssociations,
  type OrderAssociation,
  type Page,
  type RecordFilter,
} from '@casino/sdk'
import { keepPreviousData } from '@tanstack/react-query'
import { type CasinoQueryOptions, memberQuery } from '../queries/query-options.js'

/** Options for a page of which bonus or fee belongs to which order. */
export function orderAssociationsQuery(
  client: CasinoClient,
  parameters: RecordFilter = {},
): CasinoQueryOptions<Page<OrderAssociation>> {
  return memberQuery(
    client,
    ['orderAssociations', parameters],
    ({ signal }) => listOrderAssociations(client, { ...parameters, signal }),
    { placeholderData: keepPreviousData, staleTime: 0 },
  )
}
