'use client'

import { type ResetPasswordParameters, resetPassword } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import { type CasinoMutationResult, useCasinoMutation } from '../mutations/use-casino-mutation.js'

/** Sets a new login password with the mailed code. It signs no one in. */
export function useResetPassword({
  mutation,
}: MutationParameter<void, ResetPasswordParameters> = {}): CasinoMutationResult<
  ResetPasswordParameters,
  void
> {
  return useCasinoMutation(
    { name: 'resetPassword', effect: 'write', action: resetPassword },
    mutation,
  )
}
