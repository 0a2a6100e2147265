'use client'

import { type RemovePayoutAccountParameters, removePayoutAccount } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import { type CasinoMutationResult, useCasinoMutation } from '../mutations/use-casino-mutation.js'

/** Removes a Pix payout account. Offer it where the account has `canRemove`. */
export function useRemovePayoutAccount({
  mutation,
}: MutationParameter<void, RemovePayoutAccountParameters> = {}): CasinoMutationResult<
  RemovePayoutAccountParameters,
  void
> {
  return useCasinoMutation(
    {
      name: 'removePayoutAccount',
      effect: 'write',
      reloads: ['payoutAccounts'],
      action: removePayoutAccount,
    },
    mutation,
  )
}
