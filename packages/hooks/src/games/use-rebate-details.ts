'use client'

import type { ListRebateDetailsParameters, RebateDetail } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { rebateDetailsQuery } from './rebate-details-query.js'

/** What one rebate is made of. */
export function useRebateDetails<Selected = RebateDetail[]>({
  query,
  ...parameters
}: Omit<ListRebateDetailsParameters, 'signal'> &
  QueryParameter<RebateDetail[], Selected>): CasinoQueryResult<Selected> {
  return useCasinoQuery((client) => rebateDetailsQuery(client, parameters), query)
}
