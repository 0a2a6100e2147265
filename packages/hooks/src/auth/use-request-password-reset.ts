'use client'

import { type RequestPasswordResetParameters, requestPasswordReset } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import { type CasinoMutationResult, useCasinoMutation } from '../mutations/use-casino-mutation.js'

/** Asks for a code to an account's bound e-mail. Success doesn't say that there is one. */
export function useRequestPasswordReset({
  mutation,
}: MutationParameter<void, RequestPasswordResetParameters> = {}): CasinoMutationResult<
  RequestPasswordResetParameters,
  void
> {
  return useCasinoMutation(
    { name: 'requestPasswordReset', effect: 'write', action: requestPasswordReset },
    mutation,
  )
}
