import {
  type CasinoClient,
  type ListTransfersParameters,
  listDeposits,
  type Page,
  type Transfer,
} from '@casino/sdk'
import type { CasinoQueryOptions } from '../queries/query-options.js'
import { recordsQuery } from '../queries/records-query.js'

/** Options for a page of the member's deposits. */
export function depositsQuery(
  client: CasinoClient,
  parameters: Omit<ListTransfersParameters, 'signal'> = {},
): CasinoQueryOptions<Page<Transfer>> {
  return recordsQuery(client, 'deposits', listDeposits, parameters)
}
