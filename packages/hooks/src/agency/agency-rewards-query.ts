import {
  type AgencyPage,
  type AgencyReward,
  type CasinoClient,
  listAgencyRewards,
  type RecordFilter,
} from '@casino/sdk'
import { keepPreviousData } from '@tanstack/react-query'
import { type CasinoQueryOptions, memberQuery } from '../queries/query-options.js'

/** Options for a page of the member's direct and indirect rewards. */
export function agencyRewardsQuery(
  client: CasinoClient,
  parameters: RecordFilter = {},
): CasinoQueryOptions<AgencyPage<AgencyReward>> {
  return memberQuery(
    client,
    ['agencyRewards', parameters],
    ({ signal }) => listAgencyRewards(client, { ...parameters, signal }),
    { placeholderData: keepPreviousData, staleTime: 0 },
  )
}
