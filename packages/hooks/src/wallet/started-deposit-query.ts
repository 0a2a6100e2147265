import { type CasinoClient, getStartedDeposit, type StartedDeposit } from '@casino/sdk'
import { type CasinoQueryOptions, memberQuery } from '../queries/query-options.js'

/** Options for the deposit that the member last started here. Its data is `null` for none. */
export function startedDepositQuery(
  client: CasinoClient,
): CasinoQueryOptions<StartedDeposit | null> {
  // Never kept: the last deposit's "completed" must not flash up for the next one.
  return memberQuery(
    client,
    ['startedDeposit'],
    ({ signal }) => getStartedDeposit(client, { signal }),
    { staleTime: 0, gcTime: 0 },
  )
}
