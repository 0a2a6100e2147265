'use client'

import { type RemoveBankCardParameters, removeBankCard } from '@casino/sdk'
import {
  type CasinoMutationResult,
  type MutationParameter,
  useCasinoMutation,
} from '../mutations/use-casino-mutation.js'

/** Removes a plain bank card. */
export function useRemoveBankCard({
  mutation,
}: MutationParameter<void> = {}): CasinoMutationResult<RemoveBankCardParameters, void> {
  return useCasinoMutation(
    { name: 'removeBankCard', effect: 'write', reloads: ['bankCards'], action: removeBankCard },
    mutation,
  )
}
