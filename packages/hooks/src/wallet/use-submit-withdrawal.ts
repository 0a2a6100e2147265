'use client'

import { type SubmitWithdrawalParameters, submitWithdrawal, withMember } from '@casino/sdk'
import {
  type CasinoMutationResult,
  type MutationParameter,
  useCasinoMutation,
} from '../mutations/use-casino-mutation.js'

/** Asks for a withdrawal. The member is looked up first, so that an unclear end is noted as theirs. */
export function useSubmitWithdrawal({
  mutation,
}: MutationParameter<void> = {}): CasinoMutationResult<SubmitWithdrawalParameters, void> {
  return useCasinoMutation(
    {
      name: 'submitWithdrawal',
      effect: 'money',
      action: (client, parameters) =>
        withMember(client, () => submitWithdrawal(client, parameters)),
    },
    mutation,
  )
}
