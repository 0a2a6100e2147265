import {
  type CasinoClient,
  type ListRebateDetailsParameters,
  listRebateDetails,
  type RebateDetail,
} from '@casino/sdk'
import { type CasinoQueryOptions, memberQuery } from '../queries/query-options.js'

/** Options for what one rebate is made of. */
export function rebateDetailsQuery(
  client: CasinoClient,
  parameters: Omit<ListRebateDetailsParameters, 'signal'>,
): CasinoQueryOptions<RebateDetail[]> {
  return memberQuery(client, ['rebateDetails', parameters], ({ signal }) =>
    listRebateDetails(client, { ...parameters, signal }),
  )
}
