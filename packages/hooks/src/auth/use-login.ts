'use client'

import { type LoginParameters, login, type Member } from '@casino/sdk'
import {
  type CasinoMutationResult,
  type MutationParameter,
  useCasinoMutation,
} from '../mutations/use-casino-mutation.js'

/** Signs in. */
export function useLogin({
  mutation,
}: MutationParameter<Member> = {}): CasinoMutationResult<LoginParameters, Member> {
  return useCasinoMutation(
    { name: 'login', effect: 'write', changesSignIn: true, action: login },
    mutation,
  )
}
