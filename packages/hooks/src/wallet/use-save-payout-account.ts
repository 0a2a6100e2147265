'use client'

import { type SavePayoutAccountParameters, savePayoutAccount } from '@casino/sdk'
import {
  type CasinoMutationResult,
  type MutationParameter,
  useCasinoMutation,
} from '../mutations/use-casino-mutation.js'

/** Saves a Pix payout account. */
export function useSavePayoutAccount({
  mutation,
}: MutationParameter<void> = {}): CasinoMutationResult<SavePayoutAccountParameters, void> {
  return useCasinoMutation(
    {
      name: 'savePayoutAccount',
      effect: 'write',
      reloads: ['payoutAccounts'],
      action: savePayoutAccount,
    },
    mutation,
  )
}
