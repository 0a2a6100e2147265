import type { CasinoClient } from '../client/create-casino-client.js'
import type { WriteOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { changeProtection } from './change-protection.js'
import { type InitialLimit, sentLimit } from './initial-limit.js'
import type { Limit, Protection } from './protection.js'

/** Parameters of `setLimit`: centavos in a period, or minutes a day. */
export type SetLimitParameters = WriteOptions & InitialLimit

/** Sets a limit. A first or lower one holds at once, a higher one after 24 hours. */
export async function setLimit(
  client: CasinoClient,
  limit: SetLimitParameters,
): Promise<Protection | undefined> {
  const fields = sentLimit(limit)
  const value = limit.kind === 'time' ? limit.minutes : limit.amount
  const isIt = (held: Limit): boolean =>
    held.kind === fields.kind &&
    held.period === fields.period &&
    (held.pending ?? held).value === value
  return changeProtection(client, operations.setLimit, {
    fields,
    signal: limit.signal,
    extra: limit.extra,
    holds: ({ limits }) => limits.some(isIt),
  })
}
