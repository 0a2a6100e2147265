import { cycle } from './cycle.js'
import { chest, coin, crown, gem, gift, pile, star, trophy } from './motifs/treasure.js'
import { place, svg } from './shapes.js'

const prizes = [
  coin,
  () => place([-28, 30], pile(5)) + place([34, 44], pile(3)) + place([-14, 38, 0.52], coin()),
  () => gem('blue'),
  () => gift('red'),
  chest,
  star,
  crown,
  trophy,
] as const

/** A 96×96 prize on a clear ground: coin, coins, gem, gift, chest, star, crown, trophy, and round again. */
export function prizeIcon(index: number): string {
  return svg(96, 96, place([48, 48, 0.56], cycle(prizes, index)()))
}
