'use client'

import { type RemoveBankCardParameters, removeBankCard } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import { type CasinoMutationResult, useCasinoMutation } from '../mutations/use-casino-mutation.js'

/** Removes a plain bank card. */
export function useRemoveBankCard({
  mutation,
}: MutationParameter<void, RemoveBankCardParameters> = {}): CasinoMutationResult<
  RemoveBankCardParameters,
  void
> {
  return useCasinoMutation(
    { name: 'removeBankCard', effect: 'write', reloads: ['bankCards'], action: removeBankCard },
    mutation,
  )
}
