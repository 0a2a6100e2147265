import { backdrops } from './backdrops.js'
import { compositions } from './compositions.js'
import { cycle } from './cycle.js'
import { stops } from './paints.js'
import { box, oval, place, svg } from './shapes.js'
import { type Theme, tileThemes } from './tile-themes.js'

/** A kind of game, which has its own subjects and palette. */
export type Category = keyof typeof tileThemes

/** A number from 0 to 1. Irrational steps put neighbouring seeds far apart, and never repeat. */
function spread(seed: number, step: number): number {
  return (seed * step) % 1
}

/** A 240×240 cover for a game. Consecutive seeds give the most varied run of covers. */
export function gameTile({ category, seed }: { category: Category; seed: number }): string {
  const { hues, accents, motifs }: Theme = tileThemes[category]
  const count = Math.abs(Math.trunc(seed))
  const hue = Math.round(hues[0] + (hues[1] - hues[0]) * spread(count, 0.618034))
  const lean = spread(count + 1, Math.SQRT2) * 2 - 1
  // Greens and cyans look far lighter than other hues, and would wash the subject out.
  const lightness = hue > 90 && hue < 200 ? 44 : 62
  const sky = [
    `hsl(${hue + 10},95%,${lightness}%)`,
    `hsl(${hue},80%,${lightness - 20}%)`,
    `hsl(${hue - 12},80%,13%)`,
  ]
  // Each time a subject comes round again, it has another colour and another composition.
  const lap = Math.floor(count / motifs.length)
  const position = count % motifs.length
  const subject = cycle(motifs, count)(cycle(accents, lap + position), count)
  const compose = cycle(compositions, lap + position * 2)

  return svg(
    240,
    240,
    `<radialGradient id="sky" cy=".4" r=".8">${stops(sky)}</radialGradient>`,
    box(120, 120, 240, 240, 0, 'sky'),
    place(
      [120, 116],
      cycle(backdrops, count)(),
      oval(0, 92, 88, 16, 'shadow'),
      compose(subject, lean),
    ),
  )
}
