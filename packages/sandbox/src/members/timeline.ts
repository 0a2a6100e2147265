import { gameAt, PROVIDERS } from '../games/catalogue.js'
import { settleBet } from '../games/rounds.js'
import { openDeposit, settleDeposit } from '../wallet/deposits.js'
import { type Decision, post } from '../wallet/ledger.js'
import { openWithdrawal, settleWithdrawal } from '../wallet/withdrawals.js'
import { DAY, HOUR, startOf } from '../world/calendar.js'
import { between, createRandom, cycle, type Random } from '../world/random.js'
import type { World } from '../world/world.js'
import type { Member } from './member.js'

/** Plays out a member's past through the same rules that the API uses. Amounts are whole reais. */
export type Timeline = {
  /** The world as it was, with its own time and generator. */
  past: World
  member: Member
  random: Random
  /** Moves to the afternoon of an earlier day. */
  daysAgo(days: number): void
  deposit(reais: number, decision?: Decision): void
  withdraw(reais: number, decision?: Decision): void
  bet(reais: number, outcome: 'win' | 'loss'): void
  /** Plays each stake twice, winning once, so that the balance hardly depends on the seed. */
  play(...stakes: number[]): void
  leaveAtPlatform(provider: number, reais: number): void
}

/** Starts a member's timeline, which ends before today. */
export function createTimeline(world: World, member: Member): Timeline {
  const random = createRandom(`${world.settings.seed}:${member.account}`)
  const today = startOf('day', world.now())
  let time = member.createdAt
  const past: World = { ...world, random, now: () => time }
  const later = (): World => {
    time += between(random, 20, 70) * 1000
    return past
  }

  const timeline: Timeline = {
    past,
    member,
    random,
    daysAgo(days) {
      time = today - days * DAY + between(random, 13, 19) * HOUR
    },
    deposit(reais, decision = 'approve') {
      const deposit = openDeposit(later(), member, reais * 100, 'pix')
      settleDeposit(later(), member, deposit, decision)
    },
    withdraw(reais, decision = 'approve') {
      const withdrawal = openWithdrawal(later(), member, reais * 100, 'CPF')
      settleWithdrawal(later(), member, withdrawal, decision)
    },
    bet(reais, outcome) {
      const game = gameAt(between(random, 0, Math.min(world.settings.games, 40) - 1))
      const roll = between(random, 1, 3) + (outcome === 'win' ? 3 : 0)
      settleBet(later(), member, game, reais * 100, roll)
    },
    play(...stakes) {
      const outcomes = stakes.map((stake) => ({ stake, winsFirst: random() < 0.5 }))
      for (const { stake, winsFirst } of outcomes) timeline.bet(stake, winsFirst ? 'win' : 'loss')
      for (const { stake, winsFirst } of outcomes) timeline.bet(stake, winsFirst ? 'loss' : 'win')
    },
    leaveAtPlatform(provider, reais) {
      member.platforms.set(cycle(PROVIDERS, provider).code, reais * 100)
      post(later(), member, { kind: 'platform-transfer', amount: -reais * 100 })
    },
  }
  return timeline
}
