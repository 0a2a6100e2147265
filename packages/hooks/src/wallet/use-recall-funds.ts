'use client'

import { recallFunds } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import { type CasinoMutationResult, useCasinoMutation } from '../mutations/use-casino-mutation.js'

/** Brings funds back from the game platforms. */
export function useRecallFunds({
  mutation,
}: MutationParameter<void, void> = {}): CasinoMutationResult<void, void> {
  return useCasinoMutation(
    { name: 'recallFunds', effect: 'money', action: (client) => recallFunds(client) },
    mutation,
  )
}
