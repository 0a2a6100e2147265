'use client'

import { type ChangePasswordParameters, changeWithdrawalPassword } from '@casino/sdk'
import {
  type CasinoMutationResult,
  type MutationParameter,
  useCasinoMutation,
} from '../mutations/use-casino-mutation.js'

/** Changes the withdrawal password. */
export function useChangeWithdrawalPassword({
  mutation,
}: MutationParameter<void> = {}): CasinoMutationResult<ChangePasswordParameters, void> {
  return useCasinoMutation(
    { name: 'changeWithdrawalPassword', effect: 'write', action: changeWithdrawalPassword },
    mutation,
  )
}
