'use client'

import type { PayoutAccount } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { payoutAccountsQuery } from './payout-accounts-query.js'

/** The member's Pix payout accounts. */
export function usePayoutAccounts<Selected = PayoutAccount[]>({
  query,
}: QueryParameter<PayoutAccount[], Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery(payoutAccountsQuery, query)
}
