import { instant } from '../wire/instant.js'
import { model } from '../wire/model.js'
import { loose, maybe, type Reader } from '../wire/reader.js'
import { amount, flag, id } from '../wire/scalars.js'

/** `locked` waits for more deposits. Where the server doesn't say so, a claim will. */
export type RechargeRebateStatus = 'claimable' | 'locked' | 'claimed' | 'expired'

/** The rebate of one deposit. Amounts are centavos. */
export type RechargeRebate = {
  id: string
  status: RechargeRebateStatus
  reward: number
  /** What must be deposited to unlock it. */
  target: number
  /** What has been deposited toward `target`. */
  progress?: number
  /** The deposit that earned it. */
  depositAmount?: number
  createdAt?: string
  /** After this it can't be claimed. */
  expiresAt?: string
  claimedAt?: string
}

/** Reads a rebate. The device's clock decides expiry only where the server doesn't. */
export function rechargeRebate(zone: string): Reader<RechargeRebate> {
  const time = loose(instant(zone))
  return model(
    'RechargeRebate',
    {
      id,
      is_claimed: flag,
      required_amount: amount,
      reward_amount: amount,
      recharge_amount: maybe(amount),
      progress: maybe(amount),
      eligible: loose(flag),
      is_expired: loose(flag),
      created_at: time,
      event_ended_at: time,
      claimed_at: time,
    },
    (wire) => {
      const ended = Date.parse(wire.event_ended_at ?? '') < Date.now()
      const expired = wire.is_expired ?? (!wire.eligible && ended)
      const open = wire.eligible === false ? 'locked' : 'claimable'
      return {
        id: wire.id,
        status: wire.is_claimed ? 'claimed' : expired ? 'expired' : open,
        reward: wire.reward_amount,
        target: wire.required_amount,
        progress: wire.progress,
        depositAmount: wire.recharge_amount,
        createdAt: wire.created_at,
        expiresAt: wire.event_ended_at,
        claimedAt: wire.claimed_at,
      }
    },
  )
}
