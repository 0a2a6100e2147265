'use client'

import { type ChangePasswordParameters, changePassword } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import { type CasinoMutationResult, useCasinoMutation } from '../mutations/use-casino-mutation.js'

/** Changes the login password. */
export function useChangePassword({
  mutation,
}: MutationParameter<void, ChangePasswordParameters> = {}): CasinoMutationResult<
  ChangePasswordParameters,
  void
> {
  return useCasinoMutation(
    { name: 'changePassword', effect: 'write', action: changePassword },
    mutation,
  )
}
