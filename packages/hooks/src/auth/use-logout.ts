'use client'

import { logout } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import { type CasinoMutationResult, useCasinoMutation } from '../mutations/use-casino-mutation.js'

/** Signs out, and drops the member's data. */
export function useLogout({
  mutation,
}: MutationParameter<void, void> = {}): CasinoMutationResult<void, void> {
  return useCasinoMutation(
    { name: 'logout', effect: 'write', changesSignIn: true, action: (client) => logout(client) },
    mutation,
  )
}
