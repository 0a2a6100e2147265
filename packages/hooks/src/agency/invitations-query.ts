import {
  type AgencyPage,
  type CasinoClient,
  type Invitation,
  listInvitations,
  type RecordFilter,
} from '@casino/sdk'
import type { CasinoQueryOptions } from '../queries/query-options.js'
import { recordsQuery } from '../queries/records-query.js'

/** Options for a page of the member's subordinates. */
export function invitationsQuery(
  client: CasinoClient,
  parameters: RecordFilter = {},
): CasinoQueryOptions<AgencyPage<Invitation>> {
  return recordsQuery(client, 'invitations', listInvitations, parameters)
}
