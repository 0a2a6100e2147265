import { type CasinoClient, listNotifications, type Notice } from '@casino/sdk'
import { type CasinoQueryOptions, memberQuery } from '../queries/query-options.js'

/** Options for the messages to this member. */
export function notificationsQuery(client: CasinoClient): CasinoQueryOptions<Notice[]> {
  return memberQuery(client, ['notifications'], ({ signal }) =>
    listNotifications(client, { signal }),
  )
}
