'use client'

import { logout } from '@casino/sdk'
import {
  type CasinoMutationResult,
  type MutationParameter,
  useCasinoMutation,
} from '../mutations/use-casino-mutation.js'

/** Signs out, and drops the member's data. */
export function useLogout({
  mutation,
}: MutationParameter<void> = {}): CasinoMutationResult<void, void> {
  return useCasinoMutation(
    { name: 'logout', effect: 'write', changesSignIn: true, action: (client) => logout(client) },
    mutation,
  )
}
