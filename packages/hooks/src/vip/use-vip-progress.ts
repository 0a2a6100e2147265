'use client'

import { type Vip, type VipProgress, vipProgress } from '@casino/sdk'
import type { CasinoQueryResult } from '../queries/use-casino-query.js'
import { useSelect, type ViewParameter } from '../queries/use-select.js'
import { useVip } from './use-vip.js'

/** The member's VIP level, and what the next one still asks for. */
export function useVipProgress<Selected = VipProgress>(
  parameters?: ViewParameter<Vip, VipProgress, Selected>,
): CasinoQueryResult<Selected>
// `ReturnType` reads the last signature, and would otherwise give `unknown` data.
export function useVipProgress(
  parameters?: ViewParameter<Vip, VipProgress>,
): CasinoQueryResult<VipProgress>
export function useVipProgress<Selected>({
  query,
}: ViewParameter<Vip, VipProgress, Selected> = {}): CasinoQueryResult<Selected> {
  return useVip({ query: { ...query, select: useSelect(vipProgress, query?.select) } })
}
