'use client'

import { type UpdateProfileParameters, updateProfile } from '@casino/sdk'
import {
  type CasinoMutationResult,
  type MutationParameter,
  useCasinoMutation,
} from '../mutations/use-casino-mutation.js'

/** Changes the member's details. */
export function useUpdateProfile({
  mutation,
}: MutationParameter<void> = {}): CasinoMutationResult<UpdateProfileParameters, void> {
  return useCasinoMutation(
    { name: 'updateProfile', effect: 'write', reloads: ['member'], action: updateProfile },
    mutation,
  )
}
