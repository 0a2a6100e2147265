import { digit } from '../digits.js'
import { ink, type Material } from '../paints.js'
import { circle, line, mirror, path, place, repeat, type Spot, solid } from '../shapes.js'

/** A football. */
export function football(): string {
  const fifths = [0, 72, 144, 216, 288].map((turn): Spot => [0, 0, 1, turn])
  return (
    circle(0, 0, 72, 'pearl') +
    repeat(
      'panel',
      fifths,
      line('M0-26v-20M22-60l28 6', '#5d5a8a', 2),
      path('M0-46-23-60l3-9q20-6 40 0l3 9Z', '#282547'),
    ) +
    path('M0-27 26-8 16 22h-32L-26-8Z', 'onyx') +
    path('M58-43A72 72 0 0 1-43 58 88 88 0 0 0 58-43', '#0023')
  )
}

/** A basketball. */
export function basketball(): string {
  return (
    circle(0, 0, 72, 'orange') +
    circle(-26, -32, 32, 'light') +
    place(
      [0, 0, 1, 24],
      line('M-70 0Q0 14 70 0M0-70Q12 0 0 70M-48-52Q-8 0-48 52M48-52Q20 0 48 52', '#4a1505', 4),
    )
  )
}

/** A numbered team shirt. */
export function shirt(accent: Material, seed: number): string {
  return (
    solid(
      'M-22-66Q0-54 22-66l34 12 28 40-26 18-14-16v80q-44 8-88 0v-80L-58 4l-26-18 28-40Z',
      accent,
    ) +
    mirror('trim', line('M22-64Q14-44 0-40M80-14 59 1', '#fff', 7), line('M38-10v76', '#0022', 8)) +
    place([0, 10, 2.6], line(digit(seed % 10), '#fff', 4))
  )
}

/** A tennis racket and ball. */
export function racket(accent: Material): string {
  return (
    place(
      [-6, -4, 1, 36],
      line('M-24-74V8M-8-82V18M8-82V18M24-74V8M-32-62h64M-40-44h80M-40-26h80M-34-8h68', '#fffb', 2),
      line('M0-84C56-84 56 16 0 20-56 16-56-84 0-84M-22 14 0 48 22 14', accent, 9),
      line('M0 52v38', ink, 15),
    ) +
    circle(48, 46, 27, 'green') +
    line('M28 30q22 8 14 41M54 21q-2 24 20 30', '#fff', 3)
  )
}
