'use client'

import type { AgencyPage, Invitation, RecordFilter } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { invitationsQuery } from './invitations-query.js'

/** A page of the member's subordinates. */
export function useInvitations<Selected = AgencyPage<Invitation>>({
  query,
  ...parameters
}: RecordFilter &
  QueryParameter<AgencyPage<Invitation>, Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery((client) => invitationsQuery(client, parameters), query)
}
