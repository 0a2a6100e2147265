'use client'

import { type Member, type RegisterParameters, register } from '@casino/sdk'
import {
  type CasinoMutationResult,
  type MutationParameter,
  useCasinoMutation,
} from '../mutations/use-casino-mutation.js'

/** Opens an account and signs in. */
export function useRegister({
  mutation,
}: MutationParameter<Member> = {}): CasinoMutationResult<RegisterParameters, Member> {
  return useCasinoMutation(
    { name: 'register', effect: 'write', changesSignIn: true, action: register },
    mutation,
  )
}
