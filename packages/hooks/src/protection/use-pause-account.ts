'use client'

import { type PauseAccountParameters, type Protection, pauseAccount } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import type { CasinoMutationResult } from '../mutations/use-casino-mutation.js'
import { useProtectionMutation } from './use-protection-mutation.js'

/** Pauses the account. It can't be undone early. */
export function usePauseAccount({
  mutation,
}: MutationParameter<Protection | undefined, PauseAccountParameters> = {}): CasinoMutationResult<
  PauseAccountParameters,
  Protection | undefined
> {
  return useProtectionMutation('pauseAccount', pauseAccount, mutation)
}
