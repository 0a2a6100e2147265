import type { Member } from '../state/member.js'
import type { Entry } from '../state/records.js'
import type { Wire } from '../state/wire.js'
import { netLoss } from '../wallet/ledger.js'
import { DAY, dateOf, endOf, isoTime, startOf } from '../world/calendar.js'
import { decimal, percentOf } from '../world/money.js'
import type { World } from '../world/world.js'
import type { Activity, Slice } from './activity.js'
import { RECHARGE_REBATE, rechargeRebatesOf } from './recharge-rebates.js'

/** The share of a day's net loss that is given back the next day, in percent. */
export const RELIEF_RATE = 8

/** What an invitee must deposit in all, and what their inviter then gets. */
export const INVITATION = { deposit: 50_00, reward: 100_00 }

const FIRST_DEPOSIT = { matchedUpTo: 1500_00, giftFrom: 100_00, gift: 10_00 }

const SPIN_PRICE = 200_00

function wheel(...slices: [amount: number, chance: number][]): Slice[] {
  return slices.map(([amount, chance]) => ({ amount, chance }))
}

function firstDeposit({ entries }: Member): Entry | undefined {
  return entries.find(({ kind }) => kind === 'deposit')
}

function lostYesterday(world: World, member: Member): number {
  const today = startOf('day', world.now())
  return netLoss(member, today - DAY, today)
}

function tomorrow(world: World): string {
  return isoTime(endOf('day', world.now()))
}

/** The six activities, named as in their paths. */
export const ACTIVITIES: Record<Wire['ActivityType'], Activity> = {
  ftd: {
    source: 'first-deposit',
    refusal: 'no-qualifying-recharge',
    earned(_, member) {
      const first = firstDeposit(member)
      if (!first) return []
      const { amount: basis, orderNumber } = first
      const { matchedUpTo, giftFrom, gift } = FIRST_DEPOSIT
      const amount = Math.min(basis, matchedUpTo) + (basis >= giftFrom ? gift : 0)
      return [{ key: 'first-deposit', amount, basis, orderNumber }]
    },
    facts: (_, member) => ({ progress: decimal(firstDeposit(member)?.amount ?? 0), rate: 100 }),
  },

  dailywheel: {
    source: 'daily-wheel',
    refusal: 'no-spins',
    slices: wheel([50, 35], [1_00, 30], [2_00, 18], [3_00, 10], [5_00, 5], [10_00, 2]),
    earned: (world) => [{ key: `daily-wheel ${dateOf(world.now())}`, amount: 0 }],
    facts: (world) => ({ next_at: tomorrow(world) }),
  },

  invitationactivity: {
    source: 'invitation',
    refusal: 'not-eligible',
    earned: (_, { invitees }) =>
      invitees
        .filter(({ member }) => member.deposited >= INVITATION.deposit)
        .map(({ member: { id, account } }) => ({
          key: `invitation ${id}`,
          amount: INVITATION.reward,
          invitee: { id, account, relation: 'direct', action: 'invitation' },
        })),
    facts: () => ({}),
  },

  dailyrescue: {
    source: 'daily-relief',
    refusal: 'not-eligible',
    earned(world, member) {
      const basis = lostYesterday(world, member)
      const amount = percentOf(basis, RELIEF_RATE)
      return amount > 0 ? [{ key: `daily-relief ${dateOf(world.now())}`, amount, basis }] : []
    },
    facts: (world, member) => ({
      progress: decimal(lostYesterday(world, member)),
      rate: String(RELIEF_RATE),
      next_at: tomorrow(world),
    }),
  },

  rechargerebate: {
    source: 'recharge-rebate',
    refusal: 'no-qualifying-recharge',
    earned: (world, member) =>
      rechargeRebatesOf(member)
        .filter(({ progress, required, endsAt }) => progress >= required && world.now() <= endsAt)
        .map(({ reward }) => reward),
    facts: () => ({ rate: RECHARGE_REBATE.rate }),
  },

  lotterywheel: {
    source: 'lottery-wheel',
    refusal: 'no-spins',
    slices: wheel(
      [1_00, 30],
      [2_00, 25],
      [3_00, 20],
      [5_00, 12],
      [10_00, 8],
      [20_00, 3],
      [50_00, 1.5],
      [100_00, 0.5],
    ),
    earned: (_, { deposited }) =>
      Array.from({ length: Math.floor(deposited / SPIN_PRICE) }, (_, spin) => ({
        key: `lottery-wheel ${spin}`,
        amount: 0,
      })),
    facts: (_, { deposited }) => ({
      progress: decimal(deposited % SPIN_PRICE),
      target: decimal(SPIN_PRICE),
    }),
  },
}
