import { withMember } from '../auth/with-member.js'
import { changeCall } from '../client/change-call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { WriteOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { done } from '../wire/model.js'

/** Parameters of `setProfilePicture`. */
export type SetProfilePictureParameters = WriteOptions & { pictureId: string }

/** Makes one of `listProfilePictures` the member's picture. */
export async function setProfilePicture(
  client: CasinoClient,
  { pictureId, signal, extra }: SetProfilePictureParameters,
): Promise<void> {
  return withMember(client, ({ id }) =>
    changeCall(client, operations.setProfilePicture, {
      fields: { member_id: id, picture_id: pictureId },
      reply: done,
      signal,
      extra,
    }),
  )
}
