import { changeCall } from '../client/change-call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { WriteOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { done } from '../wire/model.js'

/** Parameters of `removePayoutAccount`. */
export type RemovePayoutAccountParameters = WriteOptions & { id: string }

/** Removes a Pix payout account. The call is an extension: offer it where the account has `canRemove`. */
export async function removePayoutAccount(
  client: CasinoClient,
  { id, signal, extra }: RemovePayoutAccountParameters,
): Promise<void> {
  return changeCall(client, operations.removePayoutAccount, {
    fields: { id },
    reply: done,
    signal,
    extra,
  })
}
