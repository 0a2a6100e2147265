'use client'

import { type DepositAllowance, depositAllowance } from '@casino/sdk'
import type { CasinoQueryResult } from '../queries/use-casino-query.js'
import { useProtection } from './use-protection.js'

/** What is left to deposit under the tightest limit. Without a deposit limit there is no data. */
export function useDepositAllowance(): CasinoQueryResult<DepositAllowance | undefined> {
  return useProtection({ query: { select: depositAllowance } })
}
