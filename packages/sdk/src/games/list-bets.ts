import type { Action } from '../client/action.js'
import { createAction } from '../client/create-action.js'
import type { Page } from '../client/list-page.js'
import type { ActionOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import type { WithExtra } from '../wire/extra.js'
import { instant } from '../wire/instant.js'
import { model } from '../wire/model.js'
import { maybe, type Reader } from '../wire/reader.js'
import type { RecordFilter } from '../wire/record-filter.js'
import { asRecords, totalledRecordsOf } from '../wire/records.js'
import { amount, id, text } from '../wire/scalars.js'
import { category, type GameCategory } from './game.js'

/** One bet. Amounts are centavos. */
export type Bet = WithExtra & {
  id: string
  providerName?: string
  gameName?: string
  category?: GameCategory
  createdAt: string
  /** The stake. */
  amount: number
  /** The part of the stake that counts toward wagering. */
  validAmount?: number
  /** What came back, stake included. */
  payout: number
  /** The win, or below zero the loss. */
  net: number
}

/** Sums over every bet of the period, not only of one page. */
export type BetTotals = Pick<Bet, 'amount' | 'payout' | 'net'>

/** A page of bets, with the totals where the server gives them. */
export type BetPage = Page<Bet> & { totals?: BetTotals }

/** Parameters of `listBets`. */
export type ListBetsParameters = ActionOptions & RecordFilter

// Despite its name, the wire's `netAmount` is the payout.
function outcome(stake: number, netAmount: number): BetTotals {
  return { amount: stake, payout: netAmount, net: netAmount - stake }
}

const bet: Reader<Bet> = model(
  'Bet',
  {
    billNo: id,
    api_name: text,
    name: text,
    gameType: category,
    betTime: instant,
    betAmount: amount,
    validBetAmount: maybe(amount),
    netAmount: amount,
  },
  (wire) => ({
    id: wire.billNo,
    providerName: wire.api_name,
    gameName: wire.name,
    category: wire.gameType,
    createdAt: wire.betTime,
    validAmount: wire.validBetAmount,
    ...outcome(wire.betAmount, wire.netAmount),
  }),
)

const totals = model(
  'BetTotals',
  { sum_betAmount: maybe(amount), sum_netAmount: maybe(amount) },
  ({ sum_betAmount: stake, sum_netAmount: payout }) =>
    stake === undefined || payout === undefined ? undefined : outcome(stake, payout),
)

/** Lists a page of the member's bets. */
export const listBets: Action<ListBetsParameters, BetPage> = asRecords(
  createAction({
    ...operations.listBets,
    reply: totalledRecordsOf(bet, totals),
  }),
)
