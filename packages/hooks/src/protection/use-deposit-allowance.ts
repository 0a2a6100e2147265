'use client'

import { type DepositAllowance, depositAllowance, type Protection } from '@casino/sdk'
import type { CasinoQueryResult } from '../queries/use-casino-query.js'
import { useSelect, type ViewParameter } from '../queries/use-select.js'
import { useProtection } from './use-protection.js'

/** What is left to deposit under the tightest limit. Without a deposit limit there is no data. */
export function useDepositAllowance<Selected = DepositAllowance | undefined>({
  query,
}: ViewParameter<
  Protection,
  DepositAllowance | undefined,
  Selected
> = {}): CasinoQueryResult<Selected> {
  return useProtection({ query: { ...query, select: useSelect(depositAllowance, query?.select) } })
}
