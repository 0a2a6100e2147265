'use client'

import { type ChangePasswordParameters, changeWithdrawalPassword } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import { type CasinoMutationResult, useCasinoMutation } from '../mutations/use-casino-mutation.js'

/** Changes the withdrawal password. */
export function useChangeWithdrawalPassword({
  mutation,
}: MutationParameter<void, ChangePasswordParameters> = {}): CasinoMutationResult<
  ChangePasswordParameters,
  void
> {
  return useCasinoMutation(
    { name: 'changeWithdrawalPassword', effect: 'write', action: changeWithdrawalPassword },
    mutation,
  )
}
