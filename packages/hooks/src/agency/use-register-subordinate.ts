'use client'

import { type RegisterSubordinateParameters, registerSubordinate } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import { type CasinoMutationResult, useCasinoMutation } from '../mutations/use-casino-mutation.js'

/** Puts an existing member under an inviter. */
export function useRegisterSubordinate({
  mutation,
}: MutationParameter<void, RegisterSubordinateParameters> = {}): CasinoMutationResult<
  RegisterSubordinateParameters,
  void
> {
  return useCasinoMutation(
    {
      name: 'registerSubordinate',
      effect: 'write',
      reloads: ['invitations', 'agencyRewards', 'activity'],
      action: registerSubordinate,
    },
    mutation,
  )
}
