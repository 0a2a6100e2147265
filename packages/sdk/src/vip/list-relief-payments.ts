import { call } from '../client/call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { ActionOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { instant } from '../wire/instant.js'
import { model } from '../wire/model.js'
import { loose, maybe, type Reader } from '../wire/reader.js'
import { type RecordFilter, recordFields } from '../wire/record-filter.js'
import { amount, id } from '../wire/scalars.js'
import { type RewardPage, rewardPage } from './reward-page.js'

/** A payment of the daily loss relief. Amounts are centavos. */
export type ReliefPayment = {
  id: string
  amount: number
  /** The loss that it covers. */
  loss?: number
  /** 100 basis points are one percent. */
  rateBasisPoints?: number
  createdAt: string
}

function payment(zone: string): Reader<ReliefPayment> {
  return model(
    'ReliefPayment',
    {
      id,
      money: amount,
      loss_money: maybe(amount),
      rate: loose(amount),
      created_at: instant(zone),
    },
    (wire) => ({
      id: wire.id,
      amount: wire.money,
      loss: wire.loss_money,
      rateBasisPoints: wire.rate,
      createdAt: wire.created_at,
    }),
  )
}

/** Lists a page of the member's loss relief payments. */
export async function listReliefPayments(
  client: CasinoClient,
  { signal, ...filter }: ActionOptions & RecordFilter = {},
): Promise<RewardPage<ReliefPayment>> {
  return call(client, operations.listReliefPayments, {
    fields: recordFields(client, filter),
    reply: rewardPage(payment(client.serverTimeZone), filter),
    signal,
  })
}
