import {
  type CasinoClient,
  type ListTransfersParameters,
  listWithdrawals,
  type Page,
  type Transfer,
} from '@casino/sdk'
import { keepPreviousData } from '@tanstack/react-query'
import { type CasinoQueryOptions, memberQuery } from '../queries/query-options.js'

/** Options for a page of the member's withdrawals. */
export function withdrawalsQuery(
  client: CasinoClient,
  parameters: Omit<ListTransfersParameters, 'signal'> = {},
): CasinoQueryOptions<Page<Transfer>> {
  return memberQuery(
    client,
    ['withdrawals', parameters],
    ({ signal }) => listWithdrawals(client, { ...parameters, signal }),
    { placeholderData: keepPreviousData, staleTime: 0 },
  )
}
