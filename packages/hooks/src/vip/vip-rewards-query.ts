import {
  type CasinoClient,
  listVipRewards,
  type RecordFilter,
  type RewardPage,
  type VipReward,
} from '@casino/sdk'
import { keepPreviousData } from '@tanstack/react-query'
import { type CasinoQueryOptions, memberQuery } from '../queries/query-options.js'

/** Options for a page of the member's VIP rewards. */
export function vipRewardsQuery(
  client: CasinoClient,
  parameters: RecordFilter = {},
): CasinoQueryOptions<RewardPage<VipReward>> {
  return memberQuery(
    client,
    ['vipRewards', parameters],
    ({ signal }) => listVipRewards(client, { ...parameters, signal }),
    { placeholderData: keepPreviousData, staleTime: 0 },
  )
}
