'use client'

import { type Protection, type RemoveLimitParameters, removeLimit } from '@casino/sdk'
import type { CasinoMutationResult, MutationParameter } from '../mutations/use-casino-mutation.js'
import { useProtectionMutation } from './use-protection-mutation.js'

/** Asks to remove a limit, which still holds for 24 hours. */
export function useRemoveLimit({
  mutation,
}: MutationParameter<Protection | undefined> = {}): CasinoMutationResult<
  RemoveLimitParameters,
  Protection | undefined
> {
  return useProtectionMutation('removeLimit', removeLimit, mutation)
}
