'use client'

import type { ListTransfersParameters, Page, Transfer } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { withdrawalsQuery } from './withdrawals-query.js'

/** A page of the member's withdrawals. */
export function useWithdrawals<Selected = Page<Transfer>>({
  query,
  ...parameters
}: Omit<ListTransfersParameters, 'signal'> &
  QueryParameter<Page<Transfer>, Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery((client) => withdrawalsQuery(client, parameters), query)
}
