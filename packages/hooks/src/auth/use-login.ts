'use client'

import { type LoginParameters, login, type Member } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import { type CasinoMutationResult, useCasinoMutation } from '../mutations/use-casino-mutation.js'

/** Signs in. */
export function useLogin({
  mutation,
}: MutationParameter<Member, LoginParameters> = {}): CasinoMutationResult<LoginParameters, Member> {
  return useCasinoMutation(
    { name: 'login', effect: 'write', changesSignIn: true, action: login },
    mutation,
  )
}
