import { type CasinoClient, getProfilePicture, type ProfilePicture } from '@casino/sdk'
import {
  type CasinoQueryOptions,
  memberQuery,
  unaffectedByMoney,
} from '../queries/query-options.js'

/** Options for the member's picture. */
export function profilePictureQuery(
  client: CasinoClient,
): CasinoQueryOptions<ProfilePicture | null> {
  return memberQuery(
    client,
    ['profilePicture'],
    ({ signal }) => getProfilePicture(client, { signal }),
    { ...unaffectedByMoney, staleTime: 5 * 60_000 },
  )
}
