'use client'

import {
  type CasinoClient,
  type PasswordVerification,
  type VerifyPasswordParameters,
  verifyPassword,
} from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import { type CasinoMutationResult, useCasinoMutation } from '../mutations/use-casino-mutation.js'
import { verificationOf } from './verification.js'

async function action(
  client: CasinoClient,
  parameters: VerifyPasswordParameters,
): Promise<PasswordVerification> {
  const verification = verificationOf(client.session)
  const result = await verifyPassword(client, parameters)
  verification.set(true)
  return result
}

/** Checks the login password. A back end that has no such call lets the member through. */
export function useVerifyPassword({
  mutation,
}: MutationParameter<PasswordVerification, VerifyPasswordParameters> = {}): CasinoMutationResult<
  VerifyPasswordParameters,
  PasswordVerification
> {
  return useCasinoMutation({ name: 'verifyPassword', effect: 'write', action }, mutation)
}
