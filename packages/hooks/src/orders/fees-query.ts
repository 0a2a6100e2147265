import { type CasinoClient, type Fee, listFees, type Page, type RecordFilter } from '@casino/sdk'
import type { CasinoQueryOptions } from '../queries/query-options.js'
import { recordsQuery } from '../queries/records-query.js'

/** Options for a page of the fees that the member paid. */
export function feesQuery(
  client: CasinoClient,
  parameters: RecordFilter = {},
): CasinoQueryOptions<Page<Fee>> {
  return recordsQuery(client, 'fees', listFees, parameters)
}
