import {
  type CasinoClient,
  type GetNetResultParameters,
  getNetResult,
  type NetResult,
} from '@casino/sdk'
import { type CasinoQueryOptions, memberQuery } from '../queries/query-options.js'

/** Options for the member's win or loss since an instant. */
export function netResultQuery(
  client: CasinoClient,
  parameters: Omit<GetNetResultParameters, 'signal'>,
): CasinoQueryOptions<NetResult> {
  return memberQuery(
    client,
    ['netResult', parameters],
    ({ signal }) => getNetResult(client, { ...parameters, signal }),
    { staleTime: 0, gcTime: 0 },
  )
}
