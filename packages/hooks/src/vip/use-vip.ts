'use client'

import type { Vip } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { vipQuery } from './vip-query.js'

/** The member's VIP standing and every level. */
export function useVip<Selected = Vip>({
  query,
}: QueryParameter<Vip, Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery(vipQuery, query)
}
