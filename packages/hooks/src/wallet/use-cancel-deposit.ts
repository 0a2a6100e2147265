'use client'

import { type CancelDepositParameters, cancelDeposit } from '@casino/sdk'
import {
  type CasinoMutationResult,
  type MutationParameter,
  useCasinoMutation,
} from '../mutations/use-casino-mutation.js'

/** Cancels an unpaid deposit. Offer it where the record has `canCancel`. */
export function useCancelDeposit({
  mutation,
}: MutationParameter<void> = {}): CasinoMutationResult<CancelDepositParameters, void> {
  return useCasinoMutation(
    {
      name: 'cancelDeposit',
      effect: 'write',
      reloads: ['deposits', 'unpaidDeposits', 'startedDeposit', 'orders', 'protection'],
      action: cancelDeposit,
    },
    mutation,
  )
}
