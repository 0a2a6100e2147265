import {
  type CasinoClient,
  type DepositChoice,
  getStartedDeposit,
  type StartedDeposit,
} from '@casino/sdk'
import { type CasinoQueryOptions, memberQuery } from '../queries/query-options.js'

/** Options for the deposit that the member last started here, or a chosen one. `null` is none. */
export function startedDepositQuery(
  client: CasinoClient,
  { orderNumber }: DepositChoice = {},
): CasinoQueryOptions<StartedDeposit | null> {
  // Never kept: the last deposit's "completed" must not flash up for the next one.
  return memberQuery(
    client,
    ['startedDeposit', ...(orderNumber ? [orderNumber] : [])],
    ({ signal }) => getStartedDeposit(client, { orderNumber, signal }),
    { staleTime: 0, gcTime: 0 },
  )
}
