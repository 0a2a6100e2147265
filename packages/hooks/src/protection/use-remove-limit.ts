'use client'

import { type Protection, type RemoveLimitParameters, removeLimit } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import type { CasinoMutationResult } from '../mutations/use-casino-mutation.js'
import { useProtectionMutation } from './use-protection-mutation.js'

/** Asks to remove a limit, which still holds for 24 hours. */
export function useRemoveLimit({
  mutation,
}: MutationParameter<Protection | undefined, RemoveLimitParameters> = {}): CasinoMutationResult<
  RemoveLimitParameters,
  Protection | undefined
> {
  return useProtectionMutation('removeLimit', removeLimit, mutation)
}
