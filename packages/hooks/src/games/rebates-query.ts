import {
  type CasinoClient,
  type ListRebatesParameters,
  listRebates,
  type RebatePage,
} from '@casino/sdk'
import type { CasinoQueryOptions } from '../queries/query-options.js'
import { recordsQuery } from '../queries/records-query.js'

/** Options for a page of the member's betting rebates. */
export function rebatesQuery(
  client: CasinoClient,
  parameters: Omit<ListRebatesParameters, 'signal'> = {},
): CasinoQueryOptions<RebatePage> {
  return recordsQuery(client, 'rebates', listRebates, parameters)
}
