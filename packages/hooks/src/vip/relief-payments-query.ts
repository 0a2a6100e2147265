import {
  type CasinoClient,
  listReliefPayments,
  type RecordFilter,
  type ReliefPayment,
  type RewardPage,
} from '@casino/sdk'
import type { CasinoQueryOptions } from '../queries/query-options.js'
import { recordsQuery } from '../queries/records-query.js'

/** Options for a page of the member's loss relief payments. */
export function reliefPaymentsQuery(
  client: CasinoClient,
  parameters: RecordFilter = {},
): CasinoQueryOptions<RewardPage<ReliefPayment>> {
  return recordsQuery(client, 'reliefPayments', listReliefPayments, parameters)
}
