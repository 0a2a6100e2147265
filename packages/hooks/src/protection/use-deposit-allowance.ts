'use client'

import { type DepositAllowance, depositAllowance, type Protection } from '@casino/sdk'
import type { CasinoQueryResult } from '../queries/use-casino-query.js'
import { useSelect, type ViewParameter } from '../queries/use-select.js'
import { useProtection } from './use-protection.js'

/** What is left to deposit under the tightest limit. Without a deposit limit there is no data. */
export function useDepositAllowance<Selected = DepositAllowance | undefined>(
  parameters?: ViewParameter<Protection, DepositAllowance | undefined, Selected>,
): CasinoQueryResult<Selected>
// `ReturnType` reads the last signature, and would otherwise give `unknown` data.
export function useDepositAllowance(
  parameters?: ViewParameter<Protection, DepositAllowance | undefined>,
): CasinoQueryResult<DepositAllowance | undefined>
export function useDepositAllowance<Selected>({
  query,
}: ViewParameter<
  Protection,
  DepositAllowance | undefined,
  Selected
> = {}): CasinoQueryResult<Selected> {
  return useProtection({ query: { ...query, select: useSelect(depositAllowance, query?.select) } })
}
