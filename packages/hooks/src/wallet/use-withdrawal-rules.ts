'use client'

import type { WithdrawalRules } from '@casino/sdk'
import { useCasinoContext } from '../provider/context.js'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { withdrawalRulesQuery } from './withdrawal-rules-query.js'

/** The range and fees of a withdrawal: the server's, or else the provider's `withdrawalRules`. */
export function useWithdrawalRules<Selected = WithdrawalRules>({
  query,
}: QueryParameter<WithdrawalRules, Selected> = {}): CasinoQueryResult<Selected> {
  const { withdrawalRules: fallback } = useCasinoContext()
  return useCasinoQuery((client) => withdrawalRulesQuery(client, { fallback }), query)
}
