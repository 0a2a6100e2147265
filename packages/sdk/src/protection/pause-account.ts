import type { CasinoClient } from '../client/create-casino-client.js'
import type { WriteOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { changeProtection, isRestrictedFor } from './change-protection.js'
import type { Protection } from './protection.js'
import { wholeNumber } from './whole-number.js'

/** Parameters of `pauseAccount`. */
export type PauseAccountParameters = WriteOptions & {
  /** From 1 to 42. */
  days: number
}

/** Pauses deposits, games and claims. It can't be undone early. */
export async function pauseAccount(
  client: CasinoClient,
  { days, signal, extra }: PauseAccountParameters,
): Promise<Protection | undefined> {
  const fields = { days: wholeNumber('days', days, 42) }
  const holds = (now: Protection): boolean => isRestrictedFor(client, now, days)
  return changeProtection(client, operations.pauseAccount, { fields, signal, extra, holds })
}
