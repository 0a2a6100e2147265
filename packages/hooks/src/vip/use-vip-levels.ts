'use client'

import type { VipLevel } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { vipLevelsQuery } from './vip-levels-query.js'

/** The VIP levels, without a sign-in. There are none where the back end shows them only to members. */
export function useVipLevels<Selected = VipLevel[]>({
  query,
}: QueryParameter<VipLevel[], Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery(vipLevelsQuery, query)
}
