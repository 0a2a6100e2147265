import type { CasinoClient } from '../client/create-casino-client.js'
import type { WriteOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { changeProtection, isRestrictedFor } from './change-protection.js'
import type { Protection } from './protection.js'
import { wholeNumber } from './whole-number.js'

/** Parameters of `selfExclude`. */
export type SelfExcludeParameters = WriteOptions & {
  /** The term. Without it the exclusion is for good. */
  days?: number
}

/** Excludes the member from deposits, games and claims. It can't be undone early. */
export async function selfExclude(
  client: CasinoClient,
  { days, signal, extra }: SelfExcludeParameters = {},
): Promise<Protection | undefined> {
  // A NaN would go out as `null`, which a server reads as "for good".
  const fields = { days: days === undefined ? undefined : wholeNumber('days', days, 36_500) }
  const holds = (now: Protection): boolean =>
    now.restriction?.type === 'exclusion' && isRestrictedFor(client, now, days)
  return changeProtection(client, operations.selfExclude, { fields, signal, extra, holds })
}
