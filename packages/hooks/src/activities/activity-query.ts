import { type Activity, type ActivityStatus, type CasinoClient, checkActivity } from '@casino/sdk'
import { type CasinoQueryOptions, memberQuery } from '../queries/query-options.js'

/** Options for where the member stands in an activity: eligibility, spins, prizes and rebates. */
export function activityQuery(
  client: CasinoClient,
  parameters: { activity: Activity },
): CasinoQueryOptions<ActivityStatus> {
  return memberQuery(client, ['activity', parameters], ({ signal }) =>
    checkActivity(client, { ...parameters, signal }),
  )
}
