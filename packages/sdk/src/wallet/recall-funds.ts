import type { CasinoClient } from '../client/create-casino-client.js'
import { moneyCall } from '../client/money-call.js'
import type { WriteOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { done } from '../wire/model.js'

/** Brings funds back from the game platforms to the main balance. A money call. */
export async function recallFunds(
  client: CasinoClient,
  { signal, extra }: WriteOptions = {},
): Promise<void> {
  return moneyCall(client, operations.recallFunds, { reply: done, signal, extra })
}
