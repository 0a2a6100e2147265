'use client'

import type { BetPage, ListBetsParameters } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { betsQuery } from './bets-query.js'

/** A page of the member's bets, with the period's totals. */
export function useBets<Selected = BetPage>({
  query,
  ...parameters
}: Omit<ListBetsParameters, 'signal'> &
  QueryParameter<BetPage, Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery((client) => betsQuery(client, parameters), query)
}
