import { call } from '../client/call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { ActionOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { changeReply, type Limit, type Protection } from './protection.js'

/** Parameters of `removeLimit`. The time limit's period is `day`. */
export type RemoveLimitParameters = ActionOptions & Pick<Limit, 'kind' | 'period'>

/** Asks to remove a limit. It still holds for 24 hours. */
export async function removeLimit(
  client: CasinoClient,
  { kind, period, signal }: RemoveLimitParameters,
): Promise<Protection | undefined> {
  const reply = changeReply(client.serverTimeZone)
  return call(client, operations.removeLimit, { fields: { kind, period }, reply, signal })
}
