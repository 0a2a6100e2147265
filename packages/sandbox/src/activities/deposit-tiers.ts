import type { Member } from '../state/member.js'
import type { Deposit } from '../state/records.js'
import { post } from '../wallet/ledger.js'
import { percentOf } from '../world/money.js'
import type { World } from '../world/world.js'

/** The lower rate of each tier, in percent, and the total deposited from which it holds. */
const TIERS = [
  { from: 1000_00, rate: 5 },
  { from: 5001_00, rate: 10 },
  { from: 15_001_00, rate: 15 },
  { from: 30_001_00, rate: 18 },
  { from: 60_001_00, rate: 20 },
]

/** Pays the bonus on a deposit that has just been counted, so the one that reaches a tier earns it. */
export function payTierBonus(world: World, member: Member, deposit: Deposit): void {
  const { amount: basis, orderNumber } = deposit
  const rate = TIERS.findLast(({ from }) => member.deposited >= from)?.rate ?? 0
  const amount = percentOf(basis, rate)
  post(world, member, { kind: 'bonus', source: 'deposit-tier', amount, basis, orderNumber })
}
