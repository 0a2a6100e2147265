'use client'

import type { ListTransfersParameters, Page, Transfer } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { depositsQuery } from './deposits-query.js'

/** A page of the member's deposits. */
export function useDeposits<Selected = Page<Transfer>>({
  query,
  ...parameters
}: Omit<ListTransfersParameters, 'signal'> &
  QueryParameter<Page<Transfer>, Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery((client) => depositsQuery(client, parameters), query)
}
