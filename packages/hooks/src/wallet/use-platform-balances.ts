'use client'

import type { ListPlatformBalancesParameters, PlatformBalance } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { platformBalancesQuery } from './platform-balances-query.js'

/** The balances held at game platforms. They are not polled. */
export function usePlatformBalances<Selected = PlatformBalance[]>({
  query,
  ...parameters
}: Omit<ListPlatformBalancesParameters, 'signal'> &
  QueryParameter<PlatformBalance[], Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery((client) => platformBalancesQuery(client, parameters), query)
}
