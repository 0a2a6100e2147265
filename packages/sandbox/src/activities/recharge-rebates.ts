import type { Member } from '../state/member.js'
import { DAY } from '../world/calendar.js'
import { percentOf } from '../world/money.js'
import type { Reward } from './activity.js'

/** A deposit of `least` earns `rate` percent, once `times` as much follows it within `lasts`. */
export const RECHARGE_REBATE = { least: 100_00, rate: 20, times: 5, lasts: 30 * DAY }

/** What one deposit can earn, and how far later deposits have unlocked it. */
export type RechargeRebate = {
  id: number
  at: number
  deposit: number
  required: number
  progress: number
  endsAt: number
  reward: Reward
}

/** A rebate for each deposit that qualifies, newest first. */
export function rechargeRebatesOf({ entries }: Member): RechargeRebate[] {
  const { least, rate, times, lasts } = RECHARGE_REBATE
  const rebates: RechargeRebate[] = []
  let later = 0
  for (const { kind, id, at, amount: deposit, orderNumber } of [...entries].reverse()) {
    if (kind !== 'deposit') continue
    if (deposit >= least) {
      const required = deposit * times
      const amount = percentOf(deposit, rate)
      const reward = { key: `recharge-rebate ${id}`, amount, basis: deposit, orderNumber }
      const progress = Math.min(later, required)
      rebates.push({ id, at, deposit, required, progress, endsAt: at + lasts, reward })
    }
    later += deposit
  }
  return rebates
}
