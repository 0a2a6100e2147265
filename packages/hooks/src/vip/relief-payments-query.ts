import {
  type CasinoClient,
  listReliefPayments,
  type RecordFilter,
  type ReliefPayment,
  type RewardPage,
} from '@casino/sdk'
import { keepPreviousData } from '@tanstack/react-query'
import { type CasinoQueryOptions, memberQuery } from '../queries/query-options.js'

/** Options for a page of the member's loss relief payments. */
export function reliefPaymentsQuery(
  client: CasinoClient,
  parameters: RecordFilter = {},
): CasinoQueryOptions<RewardPage<ReliefPayment>> {
  return memberQuery(
    client,
    ['reliefPayments', parameters],
    ({ signal }) => listReliefPayments(client, { ...parameters, signal }),
    { placeholderData: keepPreviousData, staleTime: 0 },
  )
}
