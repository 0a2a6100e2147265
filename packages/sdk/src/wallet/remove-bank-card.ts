import { changeCall } from '../client/change-call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { WriteOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { done } from '../wire/model.js'

/** Parameters of `removeBankCard`. */
export type RemoveBankCardParameters = WriteOptions & { id: string }

/** Removes a plain bank card. */
export async function removeBankCard(
  client: CasinoClient,
  { id, signal, extra }: RemoveBankCardParameters,
): Promise<void> {
  return changeCall(client, operations.removeBankCard, {
    fields: { id },
    reply: done,
    signal,
    extra,
  })
}
