import { cycle } from './cycle.js'
import { chest, crown, star } from './motifs/treasure.js'
import { box, place, svg } from './shapes.js'

/** A kind of game that has its own pictures. */
export type Category =
  | 'arcade'
  | 'bingo'
  | 'card'
  | 'casino'
  | 'crash'
  | 'fish'
  | 'live'
  | 'lottery'
  | 'slot'
  | 'sports'
  | 'video-game'

/** A 240×240 cover for a game. */
export function gameTile({ seed }: { category: Category; seed: number }): string {
  return svg(
    240,
    240,
    box(120, 120, 240, 240, 0, 'violet'),
    place([120, 120], cycle([chest, crown, star], seed)()),
  )
}
