import { forMember } from '../auth/with-member.js'
import type { Action } from '../client/action.js'
import { createAction } from '../client/create-action.js'
import type { WriteOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { done } from '../wire/model.js'

/** Parameters of `setProfilePicture`. */
export type SetProfilePictureParameters = WriteOptions & { pictureId: string }

/** Makes one of `listProfilePictures` the member's picture. */
export const setProfilePicture: Action<SetProfilePictureParameters, void> = forMember(
  createAction({
    ...operations.setProfilePicture,
    request: ({ pictureId, member }) => ({ member_id: member.id, picture_id: pictureId }),
    reply: done,
  }),
)
