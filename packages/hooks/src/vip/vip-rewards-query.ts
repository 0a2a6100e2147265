import {
  type CasinoClient,
  listVipRewards,
  type RecordFilter,
  type RewardPage,
  type VipReward,
} from '@casino/sdk'
import type { CasinoQueryOptions } from '../queries/query-options.js'
import { recordsQuery } from '../queries/records-query.js'

/** Options for a page of the member's VIP rewards. */
export function vipRewardsQuery(
  client: CasinoClient,
  parameters: RecordFilter = {},
): CasinoQueryOptions<RewardPage<VipReward>> {
  return recordsQuery(client, 'vipRewards', listVipRewards, parameters)
}
