import { call } from '../client/call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import { isUnsupported } from '../client/error.js'
import type { WriteOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { done } from '../wire/model.js'

/** Parameters of `verifyPassword`. */
export type VerifyPasswordParameters = WriteOptions & { password: string }

/** `skipped` means that the back end has no such call, so nothing was checked. */
export type PasswordVerification = 'verified' | 'skipped'

/** Checks the member's login password, and throws if it is wrong. The call is an extension. */
export async function verifyPassword(
  client: CasinoClient,
  { password, signal, extra }: VerifyPasswordParameters,
): Promise<PasswordVerification> {
  try {
    await call(client, operations.verifyPassword, {
      fields: { password },
      reply: done,
      signal,
      extra,
    })
    return 'verified'
  } catch (error) {
    if (isUnsupported(error)) return 'skipped'
    throw error
  }
}
