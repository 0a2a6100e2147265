import { type BetPage, type CasinoClient, type ListBetsParameters, listBets } from '@casino/sdk'
import type { CasinoQueryOptions } from '../queries/query-options.js'
import { recordsQuery } from '../queries/records-query.js'

/** Options for a page of the member's bets, with the period's totals. */
export function betsQuery(
  client: CasinoClient,
  parameters: Omit<ListBetsParameters, 'signal'> = {},
): CasinoQueryOptions<BetPage> {
  return recordsQuery(client, 'bets', listBets, parameters)
}
