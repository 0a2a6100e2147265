import { type Activity, type ActivityStatus, type CasinoClient, checkActivity } from '@casino/sdk'
import { type CasinoQueryOptions, memberQuery } from '../queries/query-options.js'

/** Options for where the member stands in an activity: eligibility, spins, prizes and rebates. */
export function activityQuery(
  client: CasinoClient,
  parameters: { activity: Activity },
): CasinoQueryOptions<ActivityStatus> {
  return memberQuery(
    client,
    ['activity', parameters],
    ({ signal }) => checkActivity(client, { ...parameters, signal }),
    // A spin or a reward also comes due by itself: at midnight, or when a friend deposits.
    { refetchInterval: 30_000, refetchOnWindowFocus: 'always' },
  )
}
