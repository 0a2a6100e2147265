'use client'

import { type Protection, type SelfExcludeParameters, selfExclude } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import type { CasinoMutationResult } from '../mutations/use-casino-mutation.js'
import { useProtectionMutation } from './use-protection-mutation.js'

/** Excludes the member for `days` or, without them, for good. It can't be undone early. */
export function useSelfExclude({
  mutation,
}: MutationParameter<Protection | undefined, SelfExcludeParameters> = {}): CasinoMutationResult<
  SelfExcludeParameters,
  Protection | undefined
> {
  return useProtectionMutation('selfExclude', selfExclude, mutation)
}
