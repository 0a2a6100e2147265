import {
  type AgencyPage,
  type AgencyReward,
  type CasinoClient,
  listAgencyRewards,
  type RecordFilter,
} from '@casino/sdk'
import type { CasinoQueryOptions } from '../queries/query-options.js'
import { recordsQuery } from '../queries/records-query.js'

/** Options for a page of the member's direct and indirect rewards. */
export function agencyRewardsQuery(
  client: CasinoClient,
  parameters: RecordFilter = {},
): CasinoQueryOptions<AgencyPage<AgencyReward>> {
  return recordsQuery(client, 'agencyRewards', listAgencyRewards, parameters)
}
