import type { CasinoClient } from '../client/create-casino-client.js'
import { moneyCall } from '../client/money-call.js'
import type { ActionOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { model } from '../wire/model.js'
import { text } from '../wire/scalars.js'
import { sentAmount } from '../wire/sent-amount.js'
import { url } from '../wire/url.js'
import type { PaymentMethod } from './list-payment-methods.js'
import { noteWhileUnsettled } from './unsettled.js'

/** Parameters of `createDeposit`. */
export type CreateDepositParameters = ActionOptions & {
  /** Centavos. */
  amount: number
  method: PaymentMethod
}

/** The server's answer to a new deposit. It names no order. */
export type CreatedDeposit = {
  /** Where to pay. Absent if the server gave no address, or an unsafe one. */
  payUrl?: string
  message?: string
}

const reply = model(
  'DepositStarted',
  { pay_url: url('link'), message: text },
  (wire): CreatedDeposit => ({ payUrl: wire.pay_url, message: wire.message }),
)

/** Asks for a deposit. A money call: sent at most once, and noted until it has a clear answer. */
export async function createDeposit(
  client: CasinoClient,
  { amount, method, signal }: CreateDepositParameters,
): Promise<CreatedDeposit> {
  return moneyCall(client, operations.createDeposit, {
    fields: {
      money: sentAmount(amount),
      payment_id: method.id,
      payment_type: method.type,
      payment_desc: method.name,
    },
    fieldNames: { payment_id: 'method', payment_type: 'method', payment_desc: 'method' },
    around: (send) => noteWhileUnsettled(client, { kind: 'deposit', amount }, send),
    reply,
    signal,
  })
}
