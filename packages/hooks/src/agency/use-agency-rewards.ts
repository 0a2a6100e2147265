'use client'

import type { AgencyPage, AgencyReward, RecordFilter } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { agencyRewardsQuery } from './agency-rewards-query.js'

/** A page of the member's direct and indirect rewards. */
export function useAgencyRewards<Selected = AgencyPage<AgencyReward>>({
  query,
  ...parameters
}: RecordFilter &
  QueryParameter<AgencyPage<AgencyReward>, Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery((client) => agencyRewardsQuery(client, parameters), query)
}
