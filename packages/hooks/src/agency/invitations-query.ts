import {
  type AgencyPage,
  type CasinoClient,
  type Invitation,
  listInvitations,
  type RecordFilter,
} from '@casino/sdk'
import { keepPreviousData } from '@tanstack/react-query'
import { type CasinoQueryOptions, memberQuery } from '../queries/query-options.js'

/** Options for a page of the member's subordinates. */
export function invitationsQuery(
  client: CasinoClient,
  parameters: RecordFilter = {},
): CasinoQueryOptions<AgencyPage<Invitation>> {
  return memberQuery(
    client,
    ['invitations', parameters],
    ({ signal }) => listInvitations(client, { ...parameters, signal }),
    { placeholderData: keepPreviousData, staleTime: 0 },
  )
}
