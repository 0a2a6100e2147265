import {
  type CasinoClient,
  type ListPlatformBalancesParameters,
  listPlatformBalances,
  type PlatformBalance,
} from '@casino/sdk'
import { type CasinoQueryOptions, memberQuery } from '../queries/query-options.js'

/** Options for the balances held at game platforms. They are not polled. */
export function platformBalancesQuery(
  client: CasinoClient,
  parameters: Omit<ListPlatformBalancesParameters, 'signal'> = {},
): CasinoQueryOptions<PlatformBalance[]> {
  return memberQuery(
    client,
    ['platformBalances', parameters],
    ({ signal }) => listPlatformBalances(client, { ...parameters, signal }),
    { refetchOnWindowFocus: false },
  )
}
