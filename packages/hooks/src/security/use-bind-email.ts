'use client'

import { type BindEmailParameters, bindEmail } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import { type CasinoMutationResult, useCasinoMutation } from '../mutations/use-casino-mutation.js'

/** Binds an e-mail address to the account. */
export function useBindEmail({
  mutation,
}: MutationParameter<void, BindEmailParameters> = {}): CasinoMutationResult<
  BindEmailParameters,
  void
> {
  return useCasinoMutation(
    { name: 'bindEmail', effect: 'write', reloads: ['member'], action: bindEmail },
    mutation,
  )
}
