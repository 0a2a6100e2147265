import { type CasinoClient, listSupportChannels, type SupportChannel } from '@casino/sdk'
import { type CasinoQueryOptions, publicQuery } from '../queries/query-options.js'

/** Options for the ways to reach support. */
export function supportChannelsQuery(client: CasinoClient): CasinoQueryOptions<SupportChannel[]> {
  return publicQuery(client, ['supportChannels'], ({ signal }) =>
    listSupportChannels(client, { signal }),
  )
}
