'use client'

import type { Activity, ActivityStatus } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { activityQuery } from './activity-query.js'

/** Where the member stands in an activity: eligibility, spins, prizes and rebates. */
export function useActivity<Selected = ActivityStatus>({
  query,
  ...parameters
}: { activity: Activity } & QueryParameter<ActivityStatus, Selected>): CasinoQueryResult<Selected> {
  return useCasinoQuery((client) => activityQuery(client, parameters), query)
}
