import {
  type CasinoClient,
  type ListRebatesParameters,
  listRebates,
  type RebatePage,
} from '@casino/sdk'
import { keepPreviousData } from '@tanstack/react-query'
import { type CasinoQueryOptions, memberQuery } from '../queries/query-options.js'

/** Options for a page of the member's betting rebates. */
export function rebatesQuery(
  client: CasinoClient,
  parameters: Omit<ListRebatesParameters, 'signal'> = {},
): CasinoQueryOptions<RebatePage> {
  return memberQuery(
    client,
    ['rebates', parameters],
    ({ signal }) => listRebates(client, { ...parameters, signal }),
    { placeholderData: keepPreviousData, staleTime: 0 },
  )
}
