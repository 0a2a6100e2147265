import type { Member } from '../members/member.js'
import type { Bet } from '../wallet/ledger.js'
import { DAY, startOf } from '../world/calendar.js'
import { percentOf, sum } from '../world/money.js'
import type { World } from '../world/world.js'
import type { Game } from './catalogue.js'

/** The share of each stake that goes to the rebate wallet, in percent. */
export const REBATE_RATE = 0.5

/** What one day of betting gives back, by provider and category. */
export type Rebate = {
  id: number
  at: number
  isPaid: boolean
  wagered: number
  amount: number
  parts: { game: Game; wagered: number; amount: number }[]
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

/** One rebate for each day with a bet. It is paid when its day ends. */
export function rebatesOf(world: World, member: Member): Rebate[] {
  return groups(member.bets, ({ at }) => startOf('day', at)).map((day) => {
    const at = startOf('day', day[0].at)
    const parts = groups(day, ({ game }) => `${game.provider.code} ${game.category}`).map(
      (bets) => {
        const wagered = sum(bets, ({ stake }) => stake)
        return { game: bets[0].game, wagered, amount: percentOf(wagered, REBATE_RATE) }
      },
    )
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
  return sum(rebatesOf(world, member), ({ isPaid, amount }) => (isPaid ? amount : 0))
}
