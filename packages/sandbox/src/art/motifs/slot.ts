import { ink, type Material } from '../paints.js'
import { box, circle, dots, line, mirror, oval, path, place, repeat, solid } from '../shapes.js'

/** Path data for a fruit machine's seven. */
const sevenOutline = 'M-46-60H48v20C22-12 12 20 12 62h-42c2-36 18-68 40-92h-34v12h-22Z'

/** A red seven with a gold edge. */
export function seven(): string {
  return (
    place([3, 6], line(sevenOutline, '#a34a00', 18)) +
    line(sevenOutline, 'gold', 18) +
    line(sevenOutline, '#7a0a25', 3, 'red') +
    line('M-37-51h60', '#fff9', 4)
  )
}

/** Three reels, all showing sevens. */
export function reels(accent: Material): string {
  return (
    box(0, -48, 110, 44, 22, accent) +
    box(0, 14, 184, 108, 22, '#a34a00') +
    box(0, 8, 184, 108, 22, 'gold') +
    box(0, 8, 168, 90, 14, ink) +
    repeat(
      'reel',
      [
        [-54, 8],
        [0, 8],
        [54, 8],
      ],
      box(0, 0, 50, 80, 9, 'pearl'),
      place([0, 0, 0.38], path(sevenOutline, 'red')),
    ) +
    line(dots([-32, -57], [-11, -59], [11, -59], [32, -57]), '#fff6bf', 9)
  )
}

/** Two cherries on a stalk. */
export function cherries(): string {
  return (
    line('M-36 6Q-24-40 16-66 14-20 38 12', '#5fae2c', 7) +
    repeat(
      'cherry',
      [
        [-38, 28],
        [36, 38],
      ],
      circle(2, 4, 38, '#7a0a25'),
      circle(0, 0, 38, 'red'),
      circle(-12, -14, 20, 'light'),
      line('M-27-4q2-16 16-22', '#fffc', 4),
    ) +
    path('M14-66q44-18 62 26-46 12-62-26', 'green') +
    line('M18-64q26 4 44 18', '#087347', 2)
  )
}

/** A ringing bell. */
export function bell(accent: Material): string {
  return (
    oval(0, 48, 66, 16, '#8f4300') +
    circle(8, 58, 16, 'gold') +
    path('M-66 48C-70 30-48 30-46-8-46-74 46-74 46-8 48 30 70 30 66 48Q0 26-66 48', 'gold') +
    line('M-50 24Q0 8 50 24', '#d97400', 4) +
    line('M-33 2q-2-34 16-44', '#fffc', 6) +
    mirror('bow', path('M0-62q-34-30-40-8T0-62', accent), path('M0-62q-34 26-40-8', accent)) +
    circle(0, -62, 10, accent)
  )
}

/** A slice of watermelon. */
export function melon(): string {
  return place(
    [0, -24, 1, -14],
    solid('M-84 0a84 84 0 0 0 168 0Z', 'green'),
    path('M-73 0A73 73 0 0 0 73 0', '#f1ffd6'),
    path('M-66 0A66 66 0 0 0 66 0', 'red'),
    line('M-44 16l-5 3M-28 34l-3 5M0 42v6M28 34l3 5M44 16l5 3M-13 18l-2 5M13 18l2 5', ink, 6),
    line('M-58 5h60', '#fff7', 4),
  )
}

/** A jaguar's face. */
export function jaguar(): string {
  return (
    mirror('ear', circle(50, -48, 23, 'orange'), circle(50, -46, 12, '#5e2812')) +
    solid('M0-62C50-62 66-30 74 14 66 46 34 66 0 66S-66 46-74 14C-66-30-50-62 0-62', 'gold') +
    oval(0, 50, 20, 16, '#f3d9b8') +
    mirror(
      'cheek',
      oval(18, 34, 24, 18, '#fff8ea'),
      line('M15-4Q22-24 46-18 42 2 15-4', ink, 4, 'green'),
      line('M30-15v8', ink, 6),
      line('M9-48l3 8M28-48q9 0 10 8M54-22l4 5M50 10q4-8 12-2M52 28l4-3M12-28v2', '#6b2c0c', 6),
      line('M0 26q0 22 22 18', ink, 3),
    ) +
    line('M-13 16h26L0 29Z', ink, 6, ink)
  )
}

/** A toucan on a branch. */
export function toucan(): string {
  return (
    path('M-30 70Q-96 50-84-16-40 10-30 70M10 70Q30 14 84 20 70 70 10 70', 'green') +
    solid('M-8-64C-60-72-66-10-54 30l-8 50 26-14C10 66 20 10 6-30Z', 'onyx') +
    path('M-6-58C-44-62-44-10-18 12Q10 20 8-30Z', 'pearl') +
    path('M0-34 80-24Q40-8 4-16Z', '#e2560d') +
    path('M-4-62C40-76 84-56 86-18Q50-36 2-32Z', 'gold') +
    path('M66-54q19 14 20 36-10-6-22-8 6-14 2-28', ink) +
    line('M-3-60q8 20 6 42', ink, 5) +
    circle(-19, -42, 10, 'blue') +
    circle(-19, -42, 5, ink) +
    line('M12-59q20-4 36 2', '#fffb', 4) +
    line('M-44 70H40', '#a35524', 11)
  )
}

/** A pyramid under the sun, with a jewel in its face. */
export function pyramid(accent: Material): string {
  return (
    circle(36, -34, 40, 'orange') +
    line('M-4-68 44 64-86 52Z', 'gold', 4, 'gold') +
    line('M-4-68 88 42 44 64Z', '#b85c00', 4, '#b85c00') +
    line('M-24-38 8-35l15-4M-44-8l64 6 28-8M-65 22l97 9 37-15', '#7a350066', 3) +
    line('M-14-14 4 12-16 38-34 10Z', '#fff6bf', 4, accent)
  )
}
