import type { CasinoClient } from '../client/create-casino-client.js'
import { type Around, moneyCall } from '../client/money-call.js'
import type { WriteOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import type { WithExtra } from '../wire/extra.js'
import { instant } from '../wire/instant.js'
import { model } from '../wire/model.js'
import { loose } from '../wire/reader.js'
import { text } from '../wire/scalars.js'
import { sentAmount } from '../wire/sent-amount.js'
import { url } from '../wire/url.js'
import type { PaymentMethod } from './list-payment-methods.js'
import { noteWhileUnsettled } from './unsettled.js'

/** Parameters of `createDeposit`. */
export type CreateDepositParameters = WriteOptions & {
  /** Centavos. */
  amount: number
  method: PaymentMethod
}

/** The server's answer to a new deposit. */
export type CreatedDeposit = WithExtra & {
  /** Where to pay. Absent if the server gave no address, or an unsafe one. */
  payUrl?: string
  message?: string
  orderNumber?: string
  /** The text to paste into a bank's app, or to show as a QR code. */
  pixCode?: string
  /** When it can no longer be paid. */
  expiresAt?: string
}

const reply = model(
  'DepositStarted',
  {
    pay_url: url('link'),
    message: text,
    bill_no: text,
    pix_code: text,
    expires_at: loose(instant),
  },
  (wire): CreatedDeposit => ({
    payUrl: wire.pay_url,
    message: wire.message,
    orderNumber: wire.bill_no,
    pixCode: wire.pix_code,
    expiresAt: wire.expires_at,
  }),
)

/** Makes the money call, with `around` as its guard. */
export async function sendDeposit(
  client: CasinoClient,
  { amount, method, signal, extra }: CreateDepositParameters,
  around: Around<CreatedDeposit>,
): Promise<CreatedDeposit> {
  return moneyCall(client, operations.createDeposit, {
    fields: {
      money: sentAmount(amount),
      payment_id: method.id,
      payment_type: method.type,
      payment_desc: method.name,
    },
    fieldNames: { payment_id: 'method', payment_type: 'method', payment_desc: 'method' },
    around,
    reply,
    signal,
    extra,
  })
}

/**
 * Asks for a deposit, and nothing else: a money call that is noted until it has a clear answer.
 * `startDeposit` also checks that answer against the records.
 */
export async function createDeposit(
  client: CasinoClient,
  parameters: CreateDepositParameters,
): Promise<CreatedDeposit> {
  const intended = { kind: 'deposit', amount: parameters.amount } as const
  return sendDeposit(client, parameters, (send) => noteWhileUnsettled(client, intended, send))
}
