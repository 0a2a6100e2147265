import { cycle } from './cycle.js'
import { digit } from './digits.js'
import { gradient } from './paints.js'
import { box, line, place, svg } from './shapes.js'

const inks = ['#3730a3', '#9d174d', '#0f5f5a', '#6b21a8', '#92400e'] as const

/** A 132×48 picture of a code of digits, easy for a person to read. `random` returns 0 to 1. */
export function captchaImage(code: string, random: () => number): string {
  const jitter = (reach: number): number => Math.round((random() * 2 - 1) * reach)
  const step = 112 / code.length
  const scale = Math.min(1.3, step / 16)
  const wave = (color: string): string =>
    line(`M0 ${24 + jitter(18)}Q33 ${24 + jitter(24)} 66 24T132 ${24 + jitter(18)}`, color, 1.5)

  return svg(
    132,
    48,
    gradient('paper', ['#fdfbff', '#e6e9fb']),
    box(66, 24, 132, 48, 0, 'paper'),
    ...['#a5b4fc', '#f9a8d4', '#7dd8cb'].map(wave),
    ...[...code].map((character, index) =>
      place(
        [10 + step * (index + 0.5), 24 + jitter(4), scale, jitter(12)],
        line(digit(character), cycle(inks, random() * inks.length), 2.6),
      ),
    ),
  )
}
