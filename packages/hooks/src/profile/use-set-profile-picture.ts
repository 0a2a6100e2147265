'use client'

import { type SetProfilePictureParameters, setProfilePicture } from '@casino/sdk'
import {
  type CasinoMutationResult,
  type MutationParameter,
  useCasinoMutation,
} from '../mutations/use-casino-mutation.js'

/** Makes one of `useProfilePictures` the member's picture. */
export function useSetProfilePicture({
  mutation,
}: MutationParameter<void> = {}): CasinoMutationResult<SetProfilePictureParameters, void> {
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
