'use client'

import { type CreateDepositParameters, type CreatedDeposit, startDeposit } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import { type CasinoMutationResult, useCasinoMutation } from '../mutations/use-casino-mutation.js'

/** Asks for a deposit, which `useStartedDeposit` can then follow. It does not leave for `payUrl`. */
export function useCreateDeposit({
  mutation,
}: MutationParameter<CreatedDeposit, CreateDepositParameters> = {}): CasinoMutationResult<
  CreateDepositParameters,
  CreatedDeposit
> {
  return useCasinoMutation(
    {
      name: 'createDeposit',
      effect: 'money',
      reloads: ['transferFindings'],
      waitsForReload: false,
      action: startDeposit,
    },
    mutation,
  )
}
