'use client'

import type { ListRebatesParameters, RebatePage } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { rebatesQuery } from './rebates-query.js'

/** A page of the member's betting rebates. */
export function useRebates<Selected = RebatePage>({
  query,
  ...parameters
}: Omit<ListRebatesParameters, 'signal'> &
  QueryParameter<RebatePage, Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery((client) => rebatesQuery(client, parameters), query)
}
