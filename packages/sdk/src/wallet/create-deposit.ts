import type { Action } from '../client/action.js'
import { createAction } from '../client/create-action.js'
import type { WireRequest, WriteOptions } from '../client/operation.js'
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

/** The money call, for an action to guard in its own way. */
export const depositCall = {
  ...operations.createDeposit,
  request: ({ amount, method }: CreateDepositParameters): WireRequest<'createDeposit'> => ({
    money: sentAmount(amount),
    payment_id: method.id,
    payment_type: method.type,
    payment_desc: method.name,
  }),
  fieldNames: { payment_id: 'method', payment_type: 'method', payment_desc: 'method' },
  reply,
}

/**
 * Asks for a deposit, and nothing else: a money call that is noted until it has a clear answer.
 * `startDeposit` also checks that answer against the records.
 */
export const createDeposit: Action<CreateDepositParameters, CreatedDeposit> = createAction({
  ...depositCall,
  around: (send, { amount }, client) =>
    noteWhileUnsettled(client, { kind: 'deposit', amount }, send),
})
