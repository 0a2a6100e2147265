import { withMember } from '../auth/with-member.js'
import { call } from '../client/call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { ActionOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { data } from '../wire/model.js'
import { loose } from '../wire/reader.js'
import { type ProfilePicture, profilePicture } from './profile-picture.js'

// "None" arrives as null, as `[]`, or as an envelope without `data`.
const reply = data(loose(profilePicture))

/** Gets the member's picture, or `null` before they have picked one. */
export async function getProfilePicture(
  client: CasinoClient,
  { signal }: ActionOptions = {},
): Promise<ProfilePicture | null> {
  const picture = await withMember(client, ({ id }) =>
    call(client, operations.getProfilePicture, { fields: { member_id: id }, reply, signal }),
  )
  return picture ?? null
}
