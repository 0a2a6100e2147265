import type { CasinoClient } from '../client/create-casino-client.js'
import { moneyCall } from '../client/money-call.js'
import type { WriteOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { model } from '../wire/model.js'
import { maybe } from '../wire/reader.js'
import { amount } from '../wire/scalars.js'

/** What the server says that it moved. */
export type RebateBalanceReceipt = {
  /** Centavos. Absent where the server doesn't say. */
  amount?: number
}

const reply = model(
  'RebateBalanceClaimed',
  { reward: maybe(amount) },
  (wire): RebateBalanceReceipt => ({ amount: wire.reward }),
)

/**
 * Moves the member's `rebateBalance` to the main balance. A money call, and an extension: offer it
 * to a member who has `canClaimRebateBalance`.
 */
export async function claimRebateBalance(
  client: CasinoClient,
  { signal, extra }: WriteOptions = {},
): Promise<RebateBalanceReceipt> {
  return moneyCall(client, operations.claimRebateBalance, { reply, signal, extra })
}
