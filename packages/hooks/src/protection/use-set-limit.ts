'use client'

import { type Protection, type SetLimitParameters, setLimit } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import type { CasinoMutationResult } from '../mutations/use-casino-mutation.js'
import { useProtectionMutation } from './use-protection-mutation.js'

/** Sets a limit. A first or lower one holds at once, a higher one after 24 hours. */
export function useSetLimit({
  mutation,
}: MutationParameter<Protection | undefined, SetLimitParameters> = {}): CasinoMutationResult<
  SetLimitParameters,
  Protection | undefined
> {
  return useProtectionMutation('setLimit', setLimit, mutation)
}
