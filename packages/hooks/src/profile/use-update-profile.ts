'use client'

import { type UpdateProfileParameters, updateProfile } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import { type CasinoMutationResult, useCasinoMutation } from '../mutations/use-casino-mutation.js'

/** Changes the member's details. */
export function useUpdateProfile({
  mutation,
}: MutationParameter<void, UpdateProfileParameters> = {}): CasinoMutationResult<
  UpdateProfileParameters,
  void
> {
  return useCasinoMutation(
    { name: 'updateProfile', effect: 'write', reloads: ['member'], action: updateProfile },
    mutation,
  )
}
