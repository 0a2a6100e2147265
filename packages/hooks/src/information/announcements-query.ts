import { type Announcement, type CasinoClient, listAnnouncements } from '@casino/sdk'
import { type CasinoQueryOptions, publicQuery } from '../queries/query-options.js'

/** Options for the messages to everyone. */
export function announcementsQuery(client: CasinoClient): CasinoQueryOptions<Announcement[]> {
  return publicQuery(client, ['announcements'], ({ signal }) =>
    listAnnouncements(client, { signal }),
  )
}
