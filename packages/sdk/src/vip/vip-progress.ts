import type { Vip, VipLevel } from './get-vip.js'

/** How far a total is toward its target. Amounts are centavos. */
export type VipGoal = { value: number; target: number; remaining: number }

/** The way to the next VIP level. At the top there is no `next`. */
export type VipProgress = {
  /** Absent while the member is below every listed level. */
  current?: VipLevel
  next?: { level: VipLevel; deposit: VipGoal; wager: VipGoal }
}

function goal(total: number, target: number): VipGoal {
  const value = Math.max(0, Math.min(total, target))
  return { value, target, remaining: target - value }
}

/** What the next level still asks for. The level itself is the server's, never worked out here. */
export function vipProgress({ level, levels, deposited, wagered }: Vip): VipProgress {
  const next = levels.find((candidate) => candidate.level > level)
  return {
    current: levels.find((candidate) => candidate.level === level),
    next: next && {
      level: next,
      deposit: goal(deposited, next.depositTarget),
      wager: goal(wagered, next.wagerTarget),
    },
  }
}
