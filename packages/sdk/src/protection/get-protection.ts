import { call } from '../client/call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { ActionOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { type Protection, protectionReply } from './protection.js'

/** Gets the member's limits, and any pause or exclusion. The call is an extension. */
export async function getProtection(
  client: CasinoClient,
  { signal }: ActionOptions = {},
): Promise<Protection> {
  return call(client, operations.getProtection, { reply: protectionReply, signal })
}
