'use client'

import { type Member, type RegisterParameters, register } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import { type CasinoMutationResult, useCasinoMutation } from '../mutations/use-casino-mutation.js'

/** Opens an account and signs in. */
export function useRegister({
  mutation,
}: MutationParameter<Member, RegisterParameters> = {}): CasinoMutationResult<
  RegisterParameters,
  Member
> {
  return useCasinoMutation(
    { name: 'register', effect: 'write', changesSignIn: true, action: register },
    mutation,
  )
}
