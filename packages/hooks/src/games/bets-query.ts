import { type BetPage, type CasinoClient, type ListBetsParameters, listBets } from '@casino/sdk'
import { keepPreviousData } from '@tanstack/react-query'
import { type CasinoQueryOptions, memberQuery } from '../queries/query-options.js'

/** Options for a page of the member's bets, with the period's totals. */
export function betsQuery(
  client: CasinoClient,
  parameters: Omit<ListBetsParameters, 'signal'> = {},
): CasinoQueryOptions<BetPage> {
  return memberQuery(
    client,
    ['bets', parameters],
    ({ signal }) => listBets(client, { ...parameters, signal }),
    { placeholderData: keepPreviousData, staleTime: 0 },
  )
}
