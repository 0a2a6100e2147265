import { type CasinoClient, listProfilePictures, type ProfilePictures } from '@casino/sdk'
import { type CasinoQueryOptions, publicQuery } from '../queries/query-options.js'

/** Options for the pictures that a member can pick. */
export function profilePicturesQuery(client: CasinoClient): CasinoQueryOptions<ProfilePictures> {
  return publicQuery(client, ['profilePictures'], ({ signal }) =>
    listProfilePictures(client, { signal }),
  )
}
