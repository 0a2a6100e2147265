import { type CasinoClient, type Fee, listFees, type Page, type RecordFilter } from '@casino/sdk'
import { keepPreviousData } from '@tanstack/react-query'
import { type CasinoQueryOptions, memberQuery } from '../queries/query-options.js'

/** Options for a page of the fees that the member paid. */
export function feesQuery(
  client: CasinoClient,
  parameters: RecordFilter = {},
): CasinoQueryOptions<Page<Fee>> {
  return memberQuery(
    client,
    ['fees', parameters],
    ({ signal }) => listFees(client, { ...parameters, signal }),
    { placeholderData: keepPreviousData, staleTime: 0 },
  )
}
