import { digit } from '../digits.js'
import { ink, type Material } from '../paints.js'
import {
  box,
  circle,
  dots,
  line,
  mirror,
  oval,
  path,
  place,
  repeat,
  ring,
  solid,
} from '../shapes.js'
import { starOutline } from './treasure.js'

/** A numbered ball of radius 40. */
export function ball(material: Material, number: number): string {
  return (
    circle(0, 0, 40, material) +
    circle(-16, -20, 17, 'light') +
    circle(0, 0, 22, '#fff') +
    place([0, 0, 1.2], line(digit(number), ink, 4))
  )
}

/** Three numbered balls. */
export function balls(accent: Material, seed: number): string {
  return (
    place([-44, -26, 0.95, -18], ball('gold', (seed + 3) % 10)) +
    place([46, -32, 0.85, 16], ball('red', (seed + 6) % 10)) +
    place([4, 26, 1.3], ball(accent, seed % 10))
  )
}

/** A bingo card with a winning diagonal. */
export function bingoCard(accent: Material, seed: number): string {
  return (
    place(
      [-12, -4, 1, -8],
      box(3, 5, 124, 148, 14, '#0004'),
      box(0, 0, 124, 148, 14, 'pearl'),
      box(0, -54, 108, 24, 8, accent),
      `<path d="M-52-24H54m0 26H-54m2 26H54m0 26H-54" stroke="#cfcdea" stroke-width="22" stroke-linecap="butt" stroke-dasharray="23 4"/>`,
      line(dots([40, -24], [14, 2], [-14, 28], [-40, 54]), '#f5283f', 19),
      line(dots([-32, -54], [-16, -54], [0, -54], [16, -54], [32, -54]), '#fff', 8),
    ) + place([52, 44, 0.85, 12], ball(accent, seed % 10))
  )
}

function tumbling(): string {
  return repeat(
    'ball',
    [
      [-26, 14],
      [4, 26],
      [30, 6],
      [-4, -22],
    ],
    circle(0, 0, 15, 'red'),
    circle(-2, -2, 7, '#fff'),
  )
}

/** A wire bingo cage with its crank. */
export function cage(accent: Material): string {
  return (
    place(
      [0, -12],
      circle(0, 0, 60, '#0005'),
      tumbling(),
      line(
        'M0-60C-34-40-34 40 0 60 34 40 34-40 0-60-68-46-68 46 0 60 68 46 68-46 0-60M-60 0H78v22h10',
        '#ffe27a',
        3,
      ),
      ring(60, 'gold', 7),
    ) +
    mirror('leg', line('M62-12 50 64', 'gold', 8)) +
    box(0, 68, 136, 20, 9, accent)
  )
}

/** One big ball with wings. */
export function wingedBall(accent: Material, seed: number): string {
  return (
    mirror('wing', solid('M36-14Q62-20 92-52q6 26-12 38 6 14-12 26 0 18-30 16', 'pearl')) +
    place([0, 14, 1.35], ball(accent, seed % 10)) +
    path('M-24-42-32-70l18 10L0-80l14 20 18-10-8 28Z', 'gold')
  )
}

/** A glass lottery drum. */
export function drum(accent: Material): string {
  return (
    solid('M-30 36h60l20 36H-50Z', accent) +
    place(
      [0, -16],
      circle(0, 0, 62, '#fff3'),
      tumbling(),
      circle(26, -28, 12, 'gold'),
      circle(-34, -16, 11, 'gold'),
      ring(62, '#fffc', 4),
      line('M-50-16q8-28 34-35', '#fff', 6),
    ) +
    box(0, 46, 76, 14, 7, 'gold')
  )
}

/** Two raffle tickets. */
export function tickets(accent: Material): string {
  const outline = 'M-76-40H76v28a12 12 0 0 0 0 24v28H-76V12a12 12 0 0 0 0-24Z'
  return (
    place([-2, -20, 0.95, -24], solid(outline, accent)) +
    place(
      [2, 18, 1, -6],
      solid(outline, 'gold'),
      line('M-56-29h84v58h-84Z', '#c96a00', 2),
      line(`M42-32${'v5m0 10'.repeat(5)}`, '#a34a00', 3),
      place([-14, 2, 0.34], path(starOutline, 'red')),
    )
  )
}

/** A four-leaf clover. */
export function clover(): string {
  return (
    line('M0 0q2 54 28 76', '#2f9e44', 9) +
    repeat(
      'leaf',
      [
        [0, -4, 1, 45],
        [0, -4, 1, 135],
        [0, -4, 1, 225],
        [0, -4, 1, 315],
      ],
      line('M0-3C-64-48-24-94 0-64 24-94 64-48 0-3', '#ffe27a', 4, 'green'),
      line('M0-12v-36', '#fff6', 3),
    ) +
    circle(0, -4, 9, 'gold')
  )
}

/** A gold horseshoe round a star. */
export function horseshoe(accent: Material): string {
  return (
    solid(
      'M-58-66h34v16C-52-4-36 38 0 38S52-4 24-50v-16h34v16h-6C90 10 56 68 0 68S-90 10-52-50h-6Z',
      'gold',
    ) +
    mirror('nails', line(dots([45, -30], [52, 2], [42, 32], [16, 51]), '#8f4300', 7)) +
    oval(0, -2, 36, 36, 'light') +
    place([0, -2, 0.38], line(starOutline, accent, 10, accent))
  )
}
