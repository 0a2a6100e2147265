import type { Material } from '../paints.js'
import { box, circle, dots, line, mirror, oval, path, place, ring, solid } from '../shapes.js'

/** Path data for a five-pointed star of radius 70. */
export const starOutline = 'M0-70 21-29 67-22 33 11 41 57 0 35-41 57-33 11-67-22-21-29Z'

/** Path data for a four-pointed glint of radius 10. */
export const glintOutline = 'M0-10Q1-1 10 0 1 1 0 10-1 1-10 0-1-1 0-10'

/** A faceted gold star. */
export function star(): string {
  return (
    line(starOutline, '#d97400', 10) +
    line(starOutline, 'gold', 3, 'gold') +
    path(
      'M0-70V0L21-29ZM67-22 0 0 33 11ZM41 57 0 0V35ZM-41 57 0 0-33 11ZM-67-22 0 0-21-29Z',
      '#d0600055',
    )
  )
}

/** A gold coin of radius 60, face on. */
export function coin(): string {
  return (
    circle(5, 5, 60, '#b85c00') +
    circle(0, 0, 60, 'gold') +
    circle(0, 0, 46, '#e89410') +
    ring(46, '#fff0a8', 3) +
    place([0, 2, 0.5], line(starOutline, 'gold', 8, 'gold'))
  )
}

/** A pile of coins seen from the side, with its foot at the origin. */
export function pile(count: number): string {
  const top = -14 * count
  return (
    path(`M-40 ${top}V0a40 15 0 0 0 80 0V${top}`, 'gold') +
    line(`M-39 2${'q39 23 78 0m-78-14'.repeat(count)}`, '#a8480099', 2) +
    oval(0, top, 40, 15, '#ffe27a') +
    oval(0, top, 28, 9, '#e8941099')
  )
}

/** A brilliant-cut gem. */
export function gem(material: Material): string {
  return (
    line('M-42-52h84l32 38L0 68-74-14Z', '#fffa', 3, material) +
    path('M-42-52l12 38h-44ZM0-52l30 38h-60Z', '#fff7') +
    path('M-30-14h60L0 68ZM42-52l32 38H30Z', '#fff3') +
    path('M30-14h44L0 68Z', '#0034') +
    place([-42, -46, 2.2], path(glintOutline, '#fff'))
  )
}

/** A jewelled crown. */
export function crown(): string {
  return (
    path('M-50 10C-60-60 60-60 50 10Z', 'red') +
    solid('M-58 44-74-34-34-2 0-56 34-2 74-34 58 44Z', 'gold') +
    path('M0-56 34-2 74-34 58 44H0Z', '#c9600030') +
    line(dots([-74, -38], [0, -60], [74, -38]), '#ffe27a', 18) +
    box(0, 50, 128, 20, 9, 'gold') +
    line('M0-8l13 20L0 32-13 12Z', '#fff8', 2, 'red') +
    line(dots([-38, 22], [38, 22]), '#12b5b0', 14) +
    line('M-54 46h60', '#fffa', 3)
  )
}

/** A wrapped present. */
export function gift(material: Material): string {
  return (
    box(0, 28, 108, 84, 10, material) +
    box(0, 2, 108, 16, 0, '#0023') +
    mirror(
      'bow',
      path('M0-32C-14-84-62-74-50-44q8 14 50 12', 'gold'),
      path('M-6-35c-14-26-38-22-28-8Z', '#c96a00'),
    ) +
    box(0, -17, 128, 32, 8, material) +
    box(0, 18, 26, 104, 2, 'gold') +
    box(0, -38, 24, 18, 8, 'gold') +
    line('M-55-26h30', '#fff9', 4)
  )
}

/** An open chest, heaped with gold. */
export function chest(): string {
  return (
    line('M-60 0-68-42q0-24 24-24h88q24 0 24 24L60 0Z', 'gold', 8, '#5e2812') +
    oval(0, -20, 56, 40, '#f9a11b66') +
    path('M-60 6q2-22 20-19 6-20 24-14 16-20 32-2 20-4 24 15 18 0 20 20', 'gold') +
    line('M-36-4h10M-8-20H4M20-8h10M-6-5H4', '#d97400', 4) +
    line('M-66 6H66L60 66H-60Z', 'gold', 8, 'wood') +
    line('M-58 28H58M-56 47H56', '#3b150866', 2) +
    line('M-38 9v54M38 9v54', '#f5b324', 8) +
    box(0, 22, 30, 36, 9, 'gold') +
    line('M0 18v10', '#5e2812', 7)
  )
}

/** A two-handled cup. */
export function trophy(): string {
  return (
    mirror('handle', line('M40-50h28c2 36-14 48-38 52', 'gold', 9)) +
    path('M-8 14h16q0 28 22 36h-60q22-8 22-36', '#e89410') +
    path('M-46-64h92C48-6 28 24 0 24S-48-6-46-64', 'gold') +
    oval(0, -64, 46, 8, '#c96a00') +
    line('M-34-46q0 30 12 46', '#fffb', 5) +
    place([2, -22, 0.3], path(starOutline, '#d97400')) +
    box(0, 61, 84, 26, 6, 'onyx') +
    box(0, 61, 40, 10, 3, 'gold')
  )
}
