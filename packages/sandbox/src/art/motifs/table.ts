import { ink, type Material } from '../paints.js'
import { box, circle, line, mirror, oval, path, place, repeat, ring, solid } from '../shapes.js'

/** Path data for the four suits, each about 60 high. */
export const suits = {
  spade: 'M0-32C-52 6-22 32-3 14q-1 12-9 17h24q-8-5-9-17C22 32 52 6 0-32',
  heart: 'M0 30C-56-10-18-46 0-16 18-46 56-10 0 30',
  diamond: 'M0-32Q10-12 25 0 10 12 0 32-10 12-25 0-10-12 0-32',
  club: 'M-9-5A15 15 0 1 1 9-5 15 15 0 1 1 3 14q1 12 9 17h-24q8-5 9-17A15 15 0 1 1-9-5',
} as const

/** A playing card with one large pip. */
export function card(suit: keyof typeof suits): string {
  return (
    line(
      'M-34-62h68q10 0 10 10V52q0 10-10 10h-68q-10 0-10-10V-52q0-10 10-10',
      '#0003',
      3,
      'pearl',
    ) +
    place([0, 2, 0.9], path(suits[suit], suit === 'heart' || suit === 'diamond' ? 'red' : 'onyx')) +
    line('M-36-38l6-16 6 16m-10-4h8', ink, 3)
  )
}

/** A gaming chip of radius 60, face on. */
export function chip(material: Material): string {
  return (
    circle(3, 6, 60, '#0006') +
    circle(0, 0, 60, material) +
    ring(52, '#fff', 15, 8, 0.36) +
    circle(0, 0, 36, '#0003') +
    ring(36, '#fffc', 3) +
    place([0, 0, 0.7], path(suits.diamond, '#fff'))
  )
}

/** Three aces in a fan. */
export function fan(): string {
  return (
    place([-42, 6, 0.95, -22], card('club')) +
    place([0, -6], card('heart')) +
    place([42, 8, 0.95, 22], card('spade'))
  )
}

/** An ace, a hole card and a chip. */
export function hand(accent: Material): string {
  return (
    place([-28, -6, 1, -14], box(0, 0, 88, 124, 10, '#fff'), box(0, 0, 76, 112, 6, accent)) +
    place([22, -4, 1, 12], card('spade')) +
    place([54, 50, 0.5], chip(accent))
  )
}

/** A gold-edged spade. */
export function spade(): string {
  return place(
    [0, 0, 2.3],
    line(suits.spade, 'gold', 6),
    path(suits.spade, 'onyx'),
    line('M-6-21Q-22-8-23 4', '#fff8', 2),
    place([0, -2, 0.3], path(suits.diamond, 'gold')),
  )
}

/** A crowned heart. */
export function queenOfHearts(): string {
  return (
    place(
      [0, 18, 2.1],
      line(suits.heart, 'gold', 6),
      path(suits.heart, 'red'),
      line('M-23-8q0-11 9-12', '#fffb', 2.5),
    ) + solid('M-28-40-38-74l22 12L0-84l16 22 22-12-10 34Z', 'gold')
  )
}

/** A roulette wheel from above. */
export function roulette(): string {
  return (
    circle(2, 6, 82, '#3b1508') +
    circle(0, 0, 82, 'wood') +
    circle(0, 0, 70, ink) +
    ring(56, '#e5233b', 26, 10) +
    ring(56, '#ffe27a', 26, 20, 0.07) +
    ring(70, 'gold', 4) +
    circle(0, 0, 42, 'wood') +
    ring(42, 'gold', 4) +
    line('M-19-19 19 19M19-19-19 19', 'gold', 7) +
    circle(0, 0, 11, 'gold') +
    circle(39, -40, 7, '#fff')
  )
}

/** A die, seen from a corner. */
export function die(material: Material): string {
  return (
    line('M0-46 42-24V24L0 48-42 24V-24Z', material, 14, material) +
    path('M0 0 49-26V24q0 4-4 7L4 54H0Z', '#0023') +
    line('M-42-23 0 0 42-23M0 0V48', '#fff7', 3) +
    oval(0, -25, 10, 6, material === 'pearl' ? '#f5283f' : '#fff') +
    line(
      'M-34-3v2M-12 29v2M13 11v2M35-1v2M13 33v2M35 21v2',
      material === 'pearl' ? ink : '#fff',
      10,
    )
  )
}

/** Two dice in the air. */
export function dice(accent: Material): string {
  return place([38, -28, 0.9, 18], die(accent)) + place([-28, 22, 1.08, -12], die('pearl'))
}

/** A stack of chips with one leaning on it. */
export function chips(accent: Material): string {
  return (
    repeat(
      'chip',
      [
        [-26, 44],
        [-30, 24],
        [-24, 4],
        [-29, -16],
        [-26, -36],
      ],
      path('M-52 0v16a52 20 0 0 0 104 0V0', '#a00a33'),
      path('M-42 12v16l14 5V17M-8 20v16H8V20M42 12v16l-14 5V17', '#e9e6ff'),
      oval(0, 0, 52, 20, 'red'),
      oval(0, 0, 30, 10, '#fff9'),
    ) + place([40, 30, 0.76], chip(accent))
  )
}

/** A croupier in a waistcoat and bow tie. */
export function croupier(accent: Material): string {
  return (
    path('M-30-44C-40-92 40-92 30-44q12 44-4 52h-52q-16-8-4-52', '#2b1612') +
    path('M-62 66Q-64 6-16 2h32Q64 6 62 66', 'pearl') +
    path('M-42 66V10l20-7L0 50 22 3l20 7v56', accent) +
    path('M-9-22V2L0 9l9-7v-24', '#bf7f4e') +
    oval(0, -42, 23, 28, '#e3a877') +
    path('M-26-40C-30-86 32-84 26-40Q22-56 10-62 0-48-26-40', '#2b1612') +
    line('M-10-41v2M10-41v2', ink, 4.5) +
    line('M-7-28q7 9 14 0Z', '#b82a45', 2, '#fff') +
    line('M-13 4v14L13 4v14Z', ink, 3, ink) +
    box(0, 70, 176, 20, 10, 'gold')
  )
}

/** A game-show wheel. */
export function showWheel(accent: Material): string {
  return (
    solid('M-12 30h24l26 50h-76Z', 'gold') +
    place(
      [0, -8],
      circle(0, 0, 72, 'gold'),
      circle(0, 0, 60, 'pearl'),
      ring(30, accent, 60, 6),
      ring(66, '#fff', 6, 16, 0),
      ring(59, '#0003', 4),
      circle(0, 2, 17, '#0004'),
      circle(0, 0, 15, 'gold'),
    ) +
    line('M-10-84h20L0-60Z', '#fff', 3, 'red')
  )
}

/** A studio microphone, on air. */
export function microphone(accent: Material): string {
  return (
    mirror('waves', line('M58-50q14 24 0 48M74-62q22 36 0 72', '#fffb', 6)) +
    line('M-42-8C-42 54 42 54 42-8M0 40v26', 'pearl', 8) +
    box(0, -26, 60, 104, 30, 'gold') +
    mirror('grille', line('M12-56h14M12-44h16M12-32h16', '#8f4300', 5)) +
    box(0, -10, 68, 14, 5, accent) +
    box(0, 70, 84, 16, 8, accent)
  )
}

/** A card table with an ace dealt. */
export function cardTable(accent: Material): string {
  return (
    oval(0, 42, 92, 40, '#3b1508') +
    oval(0, 34, 92, 40, '#c27538') +
    oval(0, 32, 78, 30, 'green') +
    place([-20, -24, 1, -14], box(0, 0, 66, 94, 8, '#fff'), box(0, 0, 56, 84, 5, accent)) +
    place([22, -24, 0.78, 14], card('spade')) +
    line('M-48 50h24m-22-9h24M22 48h24', '#ffd84a', 8)
  )
}

/** A high-value chip between two laurel sprigs. */
export function highRoller(accent: Material): string {
  return (
    mirror(
      'laurel',
      line('M30 74 48 76M50 62l19-2M65 45l18-8M74 24l14-13M77 0l8-16', '#ffd84a', 11),
    ) + place([0, -4, 1.1], chip(accent))
  )
}
