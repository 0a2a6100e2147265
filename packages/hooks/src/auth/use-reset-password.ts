'use client'

import { type ResetPasswordParameters, resetPassword } from '@casino/sdk'
import {
  type CasinoMutationResult,
  type MutationParameter,
  useCasinoMutation,
} from '../mutations/use-casino-mutation.js'

/** Sets a new login password with the mailed code. It signs no one in. */
export function useResetPassword({
  mutation,
}: MutationParameter<void> = {}): CasinoMutationResult<ResetPasswordParameters, void> {
  return useCasinoMutation(
    { name: 'resetPassword', effect: 'write', action: resetPassword },
    mutation,
  )
}
