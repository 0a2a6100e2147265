import type { Game } from '../games/catalogue.js'
import type { Member } from '../members/member.js'
import { Refusal } from '../server/refusal.js'
import { dateOf } from '../world/calendar.js'
import { sum } from '../world/money.js'
import type { World } from '../world/world.js'

/** What a bonus was paid for. */
export type BonusSource =
  | 'first-deposit'
  | 'daily-wheel'
  | 'invitation'
  | 'daily-relief'
  | 'recharge-rebate'
  | 'lottery-wheel'
  | 'deposit-tier'
  | 'betting-rebate'
  | 'vip'
  | 'agency'

/** Who earned their inviter a bonus, and by doing what. */
export type Invitee = {
  id: number
  account: string
  relation: 'direct' | 'indirect'
  action: 'invitation' | 'recharge' | 'betting'
}

/** One movement of the main balance. */
export type Entry = {
  id: number
  kind: 'deposit' | 'withdrawal' | 'refund' | 'bet' | 'win' | 'bonus' | 'platform-transfer'
  /** Centavos, negative when money leaves the balance. */
  amount: number
  /** Milliseconds since 1970, as every `at` is. */
  at: number
  /** The deposit, withdrawal or bet that it belongs to. */
  orderNumber?: string
  source?: BonusSource
  /** The deposit, stake or loss that a bonus was worked out from. */
  basis?: number
  invitee?: Invitee
}

/** A deposit, and what a withdrawal shares with one. */
export type Deposit = {
  orderNumber: string
  amount: number
  /** The payment channel, or a withdrawal's Pix key type. */
  method: string
  /** Only a deposit can end as `expired` or `cancelled`, both unpaid. */
  status: 'pending' | 'completed' | 'failed' | 'expired' | 'cancelled'
  at: number
  settledAt?: number
}

/** A withdrawal. Its fees come out of `amount`. */
export type Withdrawal = Deposit & {
  generalFee: number
  mandatoryFee: number
  /** The payout account as it was, since it may be removed later. */
  destination?: { accountId: number | string; key: string; holder: string }
}

/** One round of the demo game. `payout` includes the stake, and is 0 for a loss. */
export type Bet = {
  orderNumber: string
  game: Game
  stake: number
  payout: number
  roll: number
  /** The percentage of the stake that the member's VIP level gave back at the time. */
  rebateRate: number
  at: number
}

/** What the cashier or a reviewer does with a pending order. */
export type Decision = 'approve' | 'refuse'

/** Writes an entry. Nothing else changes a balance, and no balance goes below zero. */
export function post(world: World, member: Member, entry: Omit<Entry, 'id' | 'at'>): void {
  if (member.balance + entry.amount < 0) throw new Refusal('insufficient-balance')
  if (entry.amount === 0) return
  member.balance += entry.amount
  member.entries.push({ ...entry, id: world.nextId(), at: world.now() })
}

/** A fresh order number, such as `R20261201001042`. */
export function nextOrderNumber(world: World, prefix: 'R' | 'W' | 'B'): string {
  const date = dateOf(world.now()).replaceAll('-', '')
  return `${prefix}${date}${String(world.nextId()).padStart(6, '0')}`
}

/** Ends a pending order. An order is settled once. */
export function close(world: World, order: Deposit, decision: Decision): void {
  if (order.status !== 'pending') throw new Refusal('already-settled')
  order.status = decision === 'approve' ? 'completed' : 'failed'
  order.settledAt = world.now()
}

/** Stakes less payouts from `start` until before `end`, or 0 for a member who is ahead. */
export function netLoss({ bets }: Member, start: number, end: number): number {
  const loss = sum(bets, ({ at, stake, payout }) => (at >= start && at < end ? stake - payout : 0))
  return Math.max(0, loss)
}
