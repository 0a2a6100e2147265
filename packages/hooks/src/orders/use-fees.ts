'use client'

import type { Fee, Page, RecordFilter } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { feesQuery } from './fees-query.js'

/** A page of the fees that the member paid. */
export function useFees<Selected = Page<Fee>>({
  query,
  ...parameters
}: RecordFilter & QueryParameter<Page<Fee>, Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery((client) => feesQuery(client, parameters), query)
}
