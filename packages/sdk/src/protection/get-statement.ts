import type { CasinoClient } from '../client/create-casino-client.js'
import type { ActionOptions } from '../client/operation.js'
import { listBets } from '../games/list-bets.js'
import { listDeposits } from '../wallet/list-deposits.js'
import { listWithdrawals } from '../wallet/list-withdrawals.js'
import type { Transfer } from '../wallet/transfer.js'
import { dateIn, resolvePeriod, type StatementPeriod } from './statement-period.js'
import { type WalkOptions, walkRecords } from './walk-records.js'

/** Sums in centavos. Only completed deposits and withdrawals count. */
export type StatementTotals = {
  deposited: number
  withdrawn: number
  wagered: number
  /** What bets paid back, stakes included. */
  won: number
  /** `won` less `wagered`: below zero it is a loss. */
  net: number
}

/** The sums of one calendar date, `YYYY-MM-DD`. */
export type StatementDay = StatementTotals & { date: string }

/** The member's money over a period. */
export type Statement = StatementTotals & {
  /** Every day of the period, oldest first, empty ones too. */
  days: StatementDay[]
  /** False if some records could not be loaded. The sums then leave them out: say so. */
  complete: boolean
}

/** Which statement to draw up. */
export type StatementOptions = StatementPeriod &
  Pick<WalkOptions, 'maxPages'> & {
    /** Where days begin. Defaults to São Paulo, as limits do. */
    timeZone?: string
  }

const zero: StatementTotals = { deposited: 0, withdrawn: 0, wagered: 0, won: 0, net: 0 }

/** Adds up the member's deposits, withdrawals and bets. It works with any back end. */
export async function getStatement(
  client: CasinoClient,
  parameters: ActionOptions & StatementOptions,
): Promise<Statement> {
  const { timeZone = 'America/Sao_Paulo', maxPages, signal } = parameters
  const { from, to, dates } = resolvePeriod(parameters, timeZone, client.clock.now())
  const options = { from, to, maxPages, signal }
  const idOf = (row: Transfer): string => row.orderNumber
  const [deposits, withdrawals, bets] = await Promise.all([
    walkRecords(client, { list: listDeposits, idOf }, options),
    walkRecords(client, { list: listWithdrawals, idOf }, options),
    walkRecords(client, { list: listBets, idOf: (bet) => bet.id }, options),
  ])

  const totals = { ...zero }
  const days = new Map(dates.map((date) => [date, { date, ...zero }]))
  function add(time: string, name: keyof StatementTotals, amount: number): void {
    const date = dateIn(timeZone, time)
    // The server's clock may be a day ahead of the device's.
    const day = days.get(date) ?? { date, ...zero }
    days.set(date, day)
    day[name] += amount
    totals[name] += amount
  }

  for (const row of deposits.rows.filter(isCompleted)) add(row.createdAt, 'deposited', row.amount)
  for (const row of withdrawals.rows.filter(isCompleted))
    add(row.createdAt, 'withdrawn', row.amount)
  for (const bet of bets.rows) {
    add(bet.createdAt, 'wagered', bet.amount)
    add(bet.createdAt, 'won', bet.payout)
    add(bet.createdAt, 'net', bet.net)
  }
  return {
    ...totals,
    days: [...days.values()].sort((a, b) => a.date.localeCompare(b.date)),
    complete: deposits.complete && withdrawals.complete && bets.complete,
  }
}

function isCompleted(transfer: Transfer): boolean {
  return transfer.status === 'completed'
}
