import { ink, type Material } from '../paints.js'
import { circle, dots, line, mirror, path, place, ring, solid } from '../shapes.js'

function eye(x: number, y: number): string {
  return place([x, y], circle(0, 0, 13, '#fff'), circle(2, 0, 8, ink), circle(-1, -3, 3, '#fff'))
}

/** A clownfish. */
export function clownfish(): string {
  return (
    line('M-44 0-80-32q-14 32 0 64ZM-24-34Q0-78 36-40M-14 36Q0 68 26 40', ink, 4, 'orange') +
    solid('M-56 0C-20-62 66-62 84 4 62 58-20 58-56 0', 'orange') +
    line(
      'M22-45q-18 44 0 88l14-3q-16-40 2-82ZM-28-29q-8 28 0 57l12 7q-8-34 0-72Z',
      ink,
      3,
      'pearl',
    ) +
    eye(54, -10) +
    line('M60 18q9 3 16-4', '#7a2008', 4) +
    path('M12 6Q-16-4-12 26 6 26 12 6', 'gold')
  )
}

/** A puffer fish. */
export function puffer(accent: Material): string {
  return (
    mirror('fin', path('M54 8 88-14q8 24-4 44Z', accent)) +
    ring(62, '#ffe9a8', 22, 18, 0.22) +
    circle(0, 0, 62, 'gold') +
    path('M-59 18Q0 0 59 18A62 62 0 0 1-59 18', 'pearl') +
    line(dots([-16, -44], [6, -48], [26, -42]), '#d97400', 7) +
    place([0, 0, 1.3], eye(-20, -10), eye(20, -10)) +
    circle(0, 18, 12, 'red') +
    circle(0, 18, 5, ink)
  )
}

/** An octopus. */
export function octopus(accent: Material): string {
  return (
    mirror(
      'arms',
      line('M30 8c26 30 58 14 46-12M22 20c8 44 50 50 50 22M8 24q-2 44 20 48', accent, 17),
      line(dots([56, 24], [72, 16], [42, 54], [58, 59]), '#fffa', 5),
    ) +
    path('M-38 24C-84-40-36-78 0-78S84-40 38 24Q0 42-38 24', accent) +
    circle(-20, -48, 24, 'light') +
    eye(-20, -10) +
    eye(20, -10) +
    line('M-9 12q9 9 18 0', ink, 4)
  )
}

/** A grinning shark. */
export function shark(): string {
  return (
    solid(
      'M-50-4Q-64-40-88-46q10 30 8 44-8 16-6 38 24-8 34-22C-10 62 66 48 90-8Q60-36 22-38 10-64-16-72q8 18 0 38Z',
      'blue',
    ) +
    path('M-50 16Q20 18 88-4C66 48-10 62-50 16', 'pearl') +
    path('M28 16 76 8Q54 44 28 16', '#7a0a25') +
    path('M30 15l8 9 5-10 8 9 4-11 8 7 3-9 6 3 4-5Z', '#fff') +
    path('M6 20Q0 56-26 66q4-26 4-44', 'blue') +
    line('M8-14q-5 9 0 18M-4-14q-5 9 0 18', '#1d3bc2', 3) +
    place([48, -12, 0.7], eye(0, 0))
  )
}

/** A scallop that holds a pearl. */
export function scallop(accent: Material): string {
  return (
    solid('M-26 44-76-4q-8-28 16-32 2-28 30-24Q0-90 30-60q28-4 30 24 24 4 16 32L26 44Z', accent) +
    mirror('ribs', line('M8 30 28-54M16 34 57-32', '#fff6', 4)) +
    solid('M-72 34Q0 18 72 34 60 68 0 68T-72 34', accent) +
    circle(0, 12, 50, 'light') +
    circle(0, 16, 27, 'pearl')
  )
}
