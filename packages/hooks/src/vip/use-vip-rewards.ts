'use client'

import type { RecordFilter, RewardPage, VipReward } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { vipRewardsQuery } from './vip-rewards-query.js'

/** A page of the member's VIP rewards. */
export function useVipRewards<Selected = RewardPage<VipReward>>({
  query,
  ...parameters
}: RecordFilter &
  QueryParameter<RewardPage<VipReward>, Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery((client) => vipRewardsQuery(client, parameters), query)
}
