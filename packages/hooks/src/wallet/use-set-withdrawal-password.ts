'use client'

import { type SetWithdrawalPasswordParameters, setWithdrawalPassword } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import { type CasinoMutationResult, useCasinoMutation } from '../mutations/use-casino-mutation.js'

/** Sets the member's first withdrawal password. */
export function useSetWithdrawalPassword({
  mutation,
}: MutationParameter<void, SetWithdrawalPasswordParameters> = {}): CasinoMutationResult<
  SetWithdrawalPasswordParameters,
  void
> {
  return useCasinoMutation(
    {
      name: 'setWithdrawalPassword',
      effect: 'write',
      reloads: ['member'],
      action: setWithdrawalPassword,
    },
    mutation,
  )
}
