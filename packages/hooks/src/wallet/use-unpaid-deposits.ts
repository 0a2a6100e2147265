'use client'

import type { StartedDeposit } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { unpaidDepositsQuery } from './unpaid-deposits-query.js'

/** The member's deposits that can still be paid, newest first, each with its code or address. */
export function useUnpaidDeposits<Selected = StartedDeposit[]>({
  query,
}: QueryParameter<StartedDeposit[], Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery(unpaidDepositsQuery, query)
}
