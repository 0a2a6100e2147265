import type { CasinoClient } from '../client/create-casino-client.js'
import type { WriteOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { changeProtection } from './change-protection.js'
import type { Limit, Protection } from './protection.js'

/** Parameters of `removeLimit`. The time limit's period is `day`. */
export type RemoveLimitParameters = WriteOptions & Pick<Limit, 'kind' | 'period'>

/** Asks to remove a limit. It still holds for 24 hours. */
export async function removeLimit(
  client: CasinoClient,
  { kind, period, signal, extra }: RemoveLimitParameters,
): Promise<Protection | undefined> {
  const stays = (limit: Limit): boolean =>
    limit.kind === kind &&
    limit.period === period &&
    (!limit.pending || limit.pending.value !== undefined)
  return changeProtection(client, operations.removeLimit, {
    fields: { kind, period },
    signal,
    extra,
    holds: ({ limits }) => !limits.some(stays),
  })
}
