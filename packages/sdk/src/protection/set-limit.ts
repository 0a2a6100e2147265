import type { InitialLimit } from '../auth/register.js'
import { call } from '../client/call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { ActionOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { sentAmount } from '../wire/sent-amount.js'
import { type Protection, protectionReply } from './protection.js'
import { wholeNumber } from './whole-number.js'

/** Parameters of `setLimit`: centavos in a period, or minutes a day. */
export type SetLimitParameters = ActionOptions & InitialLimit

/** Sets a limit. A first or lower one holds at once, a higher one after 24 hours. */
export async function setLimit(
  client: CasinoClient,
  limit: SetLimitParameters,
): Promise<Protection> {
  return call(client, operations.setLimit, {
    fields:
      limit.kind === 'time'
        ? { kind: 'time', period: 'day', minutes: wholeNumber('minutes', limit.minutes, 24 * 60) }
        : { kind: limit.kind, period: limit.period, money: sentAmount(limit.amount) },
    reply: protectionReply(client.serverTimeZone),
    signal: limit.signal,
  })
}
