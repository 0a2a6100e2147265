'use client'

import type { RecordFilter, ReliefPayment, RewardPage } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { reliefPaymentsQuery } from './relief-payments-query.js'

/** A page of the member's loss relief payments. */
export function useReliefPayments<Selected = RewardPage<ReliefPayment>>({
  query,
  ...parameters
}: RecordFilter &
  QueryParameter<RewardPage<ReliefPayment>, Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery((client) => reliefPaymentsQuery(client, parameters), query)
}
