import { Refusal } from '../server/refusal.js'
import type { Game } from '../state/game.js'
import type { Member } from '../state/member.js'
import type { Bet } from '../state/records.js'
import { post } from '../wallet/ledger.js'
import { DAY, startOf } from '../world/calendar.js'
import { percentOf, sum } from '../world/money.js'
import type { World } from '../world/world.js'

/** What one day of betting gives back, by provider and category. */
export type Rebate = {
  id: number
  at: number
  isPaid: boolean
  wagered: number
  amount: number
  parts: { game: Game; rate: number; wagered: number; amount: number }[]
}

function groups(bets: Bet[], keyOf: (bet: Bet) => unknown): [Bet, ...Bet[]][] {
  const byKey = new Map<unknown, [Bet, ...Bet[]]>()
  for (const bet of bets) {
    const group = byKey.get(keyOf(bet))
    if (group) group.push(bet)
    else byKey.set(keyOf(bet), [bet])
  }
  return [...byKey.values()]
}

function partOf({ game, rebateRate }: Bet): string {
  return `${game.provider.code} ${game.category} ${rebateRate}`
}

/** One rebate for each day with a bet. It is paid when its day ends. */
export function rebatesOf(world: World, member: Member): Rebate[] {
  return groups(member.bets, ({ at }) => startOf('day', at)).map((day) => {
    const at = startOf('day', day[0].at)
    const parts = groups(day, partOf).map((bets) => {
      const [{ game, rebateRate: rate }] = bets
      const wagered = sum(bets, ({ stake }) => stake)
      return { game, rate, wagered, amount: percentOf(wagered, rate) }
    })
    return {
      id: Math.floor(at / DAY),
      at,
      isPaid: at + DAY <= world.now(),
      wagered: sum(parts, ({ wagered }) => wagered),
      amount: sum(parts, ({ amount }) => amount),
      parts,
    }
  })
}

/** The rebate wallet, which is apart from the main balance. */
export function rebateWallet(world: World, member: Member): number {
  const paid = sum(rebatesOf(world, member), ({ isPaid, amount }) => (isPaid ? amount : 0))
  const moved = sum(member.entries, ({ source, amount }) =>
    source === 'betting-rebate' ? amount : 0,
  )
  // The clock can be set back to before a rebate that has been moved.
  return Math.max(0, paid - moved)
}

/** Moves the whole rebate wallet to the main balance, and gives the amount. */
export function claimRebateWallet(world: World, member: Member): number {
  const amount = rebateWallet(world, member)
  if (amount === 0) throw new Refusal('not-eligible')
  post(world, member, { kind: 'bonus', source: 'betting-rebate', amount })
  return amount
}
