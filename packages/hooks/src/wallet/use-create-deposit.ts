'use client'

import { type CreateDepositParameters, type CreatedDeposit, startDeposit } from '@casino/sdk'
import {
  type CasinoMutationResult,
  type MutationParameter,
  useCasinoMutation,
} from '../mutations/use-casino-mutation.js'

/** Asks for a deposit, which `useStartedDeposit` can then follow. It does not leave for `payUrl`. */
export function useCreateDeposit({
  mutation,
}: MutationParameter<CreatedDeposit> = {}): CasinoMutationResult<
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
