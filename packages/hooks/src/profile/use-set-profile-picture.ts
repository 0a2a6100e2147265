'use client'

import { type SetProfilePictureParameters, setProfilePicture } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import { type CasinoMutationResult, useCasinoMutation } from '../mutations/use-casino-mutation.js'

/** Makes one of `useProfilePictures` the member's picture. */
export function useSetProfilePicture({
  mutation,
}: MutationParameter<void, SetProfilePictureParameters> = {}): CasinoMutationResult<
  SetProfilePictureParameters,
  void
> {
  return useCasinoMutation(
    {
      name: 'setProfilePicture',
      effect: 'write',
      reloads: ['profilePicture'],
      action: setProfilePicture,
    },
    mutation,
  )
}
