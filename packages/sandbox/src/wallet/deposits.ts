import { payTierBonus } from '../activities/deposit-tiers.js'
import { payCommission } from '../agency/commission.js'
import type { Member } from '../state/member.js'
import type { Deposit } from '../state/records.js'
import { promote } from '../vip/levels.js'
import type { World } from '../world/world.js'
import { close, type Decision, nextOrderNumber, post } from './ledger.js'

/** Records a deposit that awaits payment. */
export function openDeposit(world: World, member: Member, amount: number, method: string): Deposit {
  const orderNumber = nextOrderNumber(world, 'R')
  const deposit: Deposit = { orderNumber, amount, method, status: 'pending', at: world.now() }
  member.deposits.push(deposit)
  return deposit
}

/** Ends a pending deposit. An approved one is credited, and must be wagered once. */
export function settleDeposit(
  world: World,
  member: Member,
  deposit: Deposit,
  decision: Decision,
): void {
  close(world, deposit, decision)
  if (decision === 'refuse') return
  const { amount, orderNumber } = deposit
  post(world, member, { kind: 'deposit', amount, orderNumber })
  member.deposited += amount
  member.wageringOwed += amount
  payTierBonus(world, member, deposit)
  promote(world, member)
  payCommission(world, member, 'recharge', amount)
}
