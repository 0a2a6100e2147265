import { type ActivityDetails, type CasinoClient, listActivityDetails } from '@casino/sdk'
import { type CasinoQueryOptions, publicQuery } from '../queries/query-options.js'

/** Options for the promotions with their texts and conditions. */
export function activityDetailsQuery(client: CasinoClient): CasinoQueryOptions<ActivityDetails[]> {
  return publicQuery(client, ['activityDetails'], ({ signal }) =>
    listActivityDetails(client, { signal }),
  )
}
