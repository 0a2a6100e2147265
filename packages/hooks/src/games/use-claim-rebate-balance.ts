'use client'

import { claimRebateBalance, type RebateBalanceReceipt } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import { type CasinoMutationResult, useCasinoMutation } from '../mutations/use-casino-mutation.js'

/** Moves the member's `rebateBalance` to the main balance, where they have `canClaimRebateBalance`. */
export function useClaimRebateBalance({
  mutation,
}: MutationParameter<RebateBalanceReceipt, void> = {}): CasinoMutationResult<
  void,
  RebateBalanceReceipt
> {
  return useCasinoMutation(
    { name: 'claimRebateBalance', effect: 'money', action: (client) => claimRebateBalance(client) },
    mutation,
  )
}
