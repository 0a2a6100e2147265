import { type Look, looks } from './avatar-looks.js'
import { cycle } from './cycle.js'
import { gradient, ink } from './paints.js'
import { box, circle, line, mirror, oval, path, place, svg } from './shapes.js'

function face({ hair, lips = '#7a2a26' }: Look): string {
  return (
    mirror(
      'eye',
      oval(10, -4, 4, 2.8, '#fff'),
      circle(9.8, -4, 2.5, '#2a160f'),
      line('M6-4.5q4-4.5 8.5 0', ink, 1.2),
      line('M5.5-11q5-2.5 10 0', hair, 2.2),
      oval(15, 6, 5, 3, '#f0405022'),
    ) +
    line('M-3.5 6q3.5 2.5 7 0', '#4a1a0855', 1.6) +
    line('M-8 12.5q8 2 16 0-2 6.5-8 6.5t-8-6.5', lips, 1.8, '#fff')
  )
}

/** A 128×128 portrait, to be cropped round or square. Each gender has eight; `index` wraps round. */
export function avatar({ gender, index }: { gender: 'male' | 'female'; index: number }): string {
  const look = cycle(looks[gender], index)
  const jaw =
    gender === 'male'
      ? 'q0 14-7 21Q8 28 0 28t-16-7q-7-7-7-21'
      : 'Q22 14 13 22 6 27 0 27t-13-5Q-22 14-23 0'
  return svg(
    128,
    128,
    gradient('wall', look.wall),
    gradient('skin', look.skin),
    box(64, 64, 128, 128, 0, 'wall'),
    circle(64, 60, 62, 'light'),
    place(
      [64, 60, 1.15],
      look.back ? path(look.back, look.hair) : '',
      path('M-46 62q0-22 34-27h24q34 5 34 27', look.shirt),
      path('M-10 18v15l-5 3q15 20 30 0l-5-3V18', look.skin[1]),
      path('M-10 22v7q10 8 20 0v-7', '#3a100033'),
      mirror('ear', oval(23, 0, 4.5, 6.5, look.skin[1])),
      path(`M-23-12c0-28 46-28 46 0V0${jaw}Z`, 'skin'),
      look.beard ? path(look.beard, look.hair) : '',
      face(look),
      path(look.front, look.hair),
      look.extra ?? '',
    ),
  )
}
