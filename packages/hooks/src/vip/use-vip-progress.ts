'use client'

import { type Vip, type VipProgress, vipProgress } from '@casino/sdk'
import type { CasinoQueryResult, QueryOverrides } from '../queries/use-casino-query.js'
import { useVip } from './use-vip.js'

/** The member's VIP level, and what the next one still asks for. */
export function useVipProgress({
  query,
}: {
  query?: Omit<QueryOverrides<Vip, VipProgress>, 'select'>
} = {}): CasinoQueryResult<VipProgress> {
  return useVip({ query: { ...query, select: vipProgress } })
}
