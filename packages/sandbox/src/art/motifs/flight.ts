import type { Material } from '../paints.js'
import { box, circle, dots, line, mirror, oval, path, place, solid } from '../shapes.js'

/** A rocket climbing to the right. */
export function rocket(accent: Material): string {
  return place(
    [6, -6, 1, 42],
    path('M-18 44Q-30 76 0 116 30 76 18 44', 'orange'),
    path('M-9 44Q-14 66 0 88 14 66 9 44', '#fff6bf'),
    mirror('fin', path('M24-2Q56 16 52 60 38 42 18 40', accent)),
    box(0, 44, 38, 14, 4, 'onyx'),
    path('M0-92C40-60 40 0 24 42h-48C-40 0-40-60 0-92', 'pearl'),
    path('M0-92q19 15 27 40-27-9-54 0 8-25 27-40', accent),
    path('M0-92C40-60 40 0 24 42H12Q30-40 0-92', '#0022'),
    circle(0, -20, 19, 'gold'),
    circle(0, -20, 13, 'blue'),
    line('M0 18v36', '#1b123855', 6),
  )
}

/** A jet leaving two trails. */
export function jet(accent: Material): string {
  return place(
    [4, -4, 1, 52],
    mirror(
      'wing',
      line('M36 34v70', '#fff5', 7),
      box(36, 14, 15, 36, 7, 'gold'),
      line('M10-26 80 22v12L10 14ZM6 50l26 20v8L4 70Z', accent, 4, accent),
    ),
    path('M0-88C22-76 18 10 6 76H-6C-18 10-22-76 0-88', 'pearl'),
    path('M-9-54Q0-76 9-54v12q-9-6-18 0', 'onyx'),
    line('M0 46v32', '#8486bd', 4),
  )
}

/** A hot-air balloon. */
export function balloon(accent: Material): string {
  return (
    line('M-18 36l6 26M18 36l-6 26', '#ffe9c2', 3) +
    path('M-18 40C-116-34-48-84 0-84S116-34 18 40Z', accent) +
    path('M-11 40C-66-34-32-84 0-84S66-34 11 40Z', 'pearl') +
    path('M-4 40C-24-34-14-84 0-84S24-34 4 40Z', accent) +
    circle(-30, -48, 26, 'light') +
    box(0, 40, 42, 9, 4, 'gold') +
    box(0, 70, 34, 24, 6, 'wood') +
    line('M-84 56h34m-22-9h10M52 34h32m-20-9h8', '#fffd', 15)
  )
}

/** A flying saucer with its beam on. */
export function saucer(accent: Material): string {
  return (
    path('M-26 10h52l34 70q-60 18-120 0', '#fff6bf55') +
    oval(0, 8, 40, 16, 'gold') +
    oval(0, -8, 86, 26, accent) +
    oval(0, -16, 84, 22, 'pearl') +
    path('M-40-24c0-62 80-62 80 0q-40 16-80 0', 'teal') +
    line('M-27-36q4-18 20-22', '#fffc', 5) +
    line(dots([-62, -13], [-33, -4], [0, -2], [33, -4], [62, -13]), '#ff8a1f', 9) +
    circle(0, 56, 17, 'gold')
  )
}

/** A curve that climbs over a bar chart. */
export function climb(accent: Material): string {
  return (
    solid('M-72 44h28v26h-28ZM-34 32h28v38h-28ZM4 10h28v60H4ZM42-22h28v92H42Z', accent) +
    solid('M-80 22Q-10 6 32-50L16-62l56-20-2 60-16-12Q0 22-80 22', 'gold')
  )
}
