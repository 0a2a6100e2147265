'use client'

import type { ActivityDetails } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { activityDetailsQuery } from './activity-details-query.js'

/** The promotions with their texts and conditions. */
export function useActivityDetails<Selected = ActivityDetails[]>({
  query,
}: QueryParameter<ActivityDetails[], Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery(activityDetailsQuery, query)
}
