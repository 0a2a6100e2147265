import {
  type CasinoClient,
  type ListTransfersParameters,
  listDeposits,
  type Page,
  type Transfer,
} from '@casino/sdk'
import { keepPreviousData } from '@tanstack/react-query'
import { type CasinoQueryOptions, memberQuery } from '../queries/query-options.js'

/** Options for a page of the member's deposits. */
export function depositsQuery(
  client: CasinoClient,
  parameters: Omit<ListTransfersParameters, 'signal'> = {},
): CasinoQueryOptions<Page<Transfer>> {
  return memberQuery(
    client,
    ['deposits', parameters],
    ({ signal }) => listDeposits(client, { ...parameters, signal }),
    { placeholderData: keepPreviousData, staleTime: 0 },
  )
}
