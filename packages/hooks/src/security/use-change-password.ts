'use client'

import { type ChangePasswordParameters, changePassword } from '@casino/sdk'
import {
  type CasinoMutationResult,
  type MutationParameter,
  useCasinoMutation,
} from '../mutations/use-casino-mutation.js'

/** Changes the login password. */
export function useChangePassword({
  mutation,
}: MutationParameter<void> = {}): CasinoMutationResult<ChangePasswordParameters, void> {
  return useCasinoMutation(
    { name: 'changePassword', effect: 'write', action: changePassword },
    mutation,
  )
}
