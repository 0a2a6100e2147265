import { call } from '../client/call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { ActionOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { type InitialLimit, sentLimit } from './initial-limit.js'
import { changeReply, type Protection } from './protection.js'

/** Parameters of `setLimit`: centavos in a period, or minutes a day. */
export type SetLimitParameters = ActionOptions & InitialLimit

/** Sets a limit. A first or lower one holds at once, a higher one after 24 hours. */
export async function setLimit(
  client: CasinoClient,
  limit: SetLimitParameters,
): Promise<Protection | undefined> {
  return call(client, operations.setLimit, {
    fields: sentLimit(limit),
    reply: changeReply(client.serverTimeZone),
    signal: limit.signal,
  })
}
