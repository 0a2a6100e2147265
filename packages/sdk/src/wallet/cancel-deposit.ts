import { changeCall } from '../client/change-call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { WriteOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { done } from '../wire/model.js'

/** Parameters of `cancelDeposit`. */
export type CancelDepositParameters = WriteOptions & { orderNumber: string }

/** Cancels an unpaid deposit. The call is an extension: offer it where the record has `canCancel`. */
export async function cancelDeposit(
  client: CasinoClient,
  { orderNumber, signal, extra }: CancelDepositParameters,
): Promise<void> {
  return changeCall(client, operations.cancelDeposit, {
    fields: { bill_no: orderNumber },
    fieldNames: { bill_no: 'orderNumber' },
    reply: done,
    signal,
    extra,
  })
}
