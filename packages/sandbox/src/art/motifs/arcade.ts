import { ink, type Material } from '../paints.js'
import { box, circle, dots, line, mirror, oval, path, place, ring, solid } from '../shapes.js'
import { glintOutline } from './treasure.js'

/** An arcade stick with two buttons. */
export function joystick(accent: Material): string {
  return (
    box(0, 54, 164, 36, 14, 'onyx') +
    line('M-58 10H58l18 32H-76Z', accent, 12, accent) +
    oval(-22, 26, 25, 11, ink) +
    line('M-22 24-32-30', 'pearl', 12) +
    circle(-34, -42, 31, 'red') +
    circle(-44, -54, 15, 'light') +
    line('M26 34h8M48 19h6', '#0005', 17) +
    line('M26 29h8M48 14h6', '#ffd84a', 16) +
    line('M-60 60h40', '#5ff', 4)
  )
}

/** A round bomb with a lit fuse. */
export function bomb(): string {
  return (
    line('M28-40q10-30 36-22', '#f0cf9a', 6) +
    place([24, -36, 1, 32], box(0, 0, 36, 26, 6, 'gold')) +
    circle(-6, 16, 60, 'onyx') +
    circle(-26, -8, 30, 'light') +
    line('M42 32Q32 62 2 67', '#9d8cff', 4) +
    circle(64, -62, 28, 'light') +
    place([64, -62, 2.4, 20], path(glintOutline, 'gold'))
  )
}

/** A ball dropping through pegs. */
export function pegs(accent: Material): string {
  return (
    line('M0-72 82 60H-82Z', 'gold', 20) +
    line('M0-72 82 60H-82Z', 'onyx', 12, 'onyx') +
    line(
      `M0-46h0M-15-20h0m30 0h0M-30 6${'h0m30 0'.repeat(3)}M-45 32${'h0m30 0'.repeat(4)}`,
      '#fff',
      8,
    ) +
    line('M-70 54h16M54 54h16', '#f5283f', 12) +
    line('M-38 54h16M22 54h16', '#ff8a1f', 12) +
    line('M-7 54H7', '#fc3', 12) +
    circle(16, -2, 28, 'light') +
    circle(16, -2, 14, accent)
  )
}

/** A wrapped sweet. */
export function sweet(accent: Material): string {
  return place(
    [0, 0, 1, -24],
    mirror(
      'twist',
      solid('M36 0 80-36q14 12 4 24 12 12 0 24 10 12-4 24Z', accent),
      line('M50-4l26-14M50 4l26 14', '#fff6', 3),
    ),
    circle(2, 5, 50, '#0004'),
    circle(0, 0, 50, 'pearl'),
    ring(28, 'red', 42, 6),
    circle(0, 0, 9, '#fff'),
    circle(-14, -22, 26, 'light'),
  )
}

/** A games controller. */
export function gamepad(accent: Material): string {
  return (
    mirror('bumper', box(44, -42, 40, 18, 8, accent)) +
    solid(
      'M-44-42h88C74-42 84 0 88 34c2 28-30 32-42 8L36 26h-72L-46 42C-58 66-90 62-88 34-84 0-74-42-44-42',
      'pearl',
    ) +
    box(0, -24, 36, 20, 7, accent) +
    line('M-62-12h28m-14-14V2', ink, 10) +
    line(dots([48, -25], [48, 1]), '#f5283f', 13) +
    line(dots([35, -12], [61, -12]), '#2f8fff', 13) +
    mirror('stick', circle(20, 12, 12, 'onyx'))
  )
}

/** A shield over two crossed swords. */
export function shield(accent: Material): string {
  const outline = 'M0-54q22 14 48 12C52 10 34 44 0 62-34 44-52 10-48-42q26 2 48-12'
  return (
    mirror(
      'sword',
      place(
        [0, 0, 1, 45],
        path('M-10 62V-88L0-106 10-88V62', 'pearl'),
        line('M0 66v28', '#a35524', 11),
        line('M-20 68h40M0 98h0', '#fc3', 11),
      ),
    ) +
    line(outline, 'gold', 10, accent) +
    path('M0-50q22 12 44 12C46 10 30 42 0 57', '#0023') +
    place([0, 0, 3.2], path(glintOutline, 'gold'))
  )
}

/** A cheerful robot's head. */
export function robot(accent: Material): string {
  return (
    line('M0-40v-24', '#b9bbe0', 6) +
    circle(0, -68, 11, accent) +
    box(0, 12, 168, 48, 16, accent) +
    box(2, 18, 136, 112, 42, '#8486bd') +
    box(0, 12, 136, 112, 42, 'pearl') +
    box(0, 10, 110, 74, 30, 'onyx') +
    line('M-24-4V8M24-4V8', '#3fe8ff', 16) +
    line('M-11 27q11 9 22 0', '#3fe8ff', 5) +
    line('M-46-4q2-14 16-16', '#fff5', 4)
  )
}

/** A flask of glowing potion. */
export function potion(accent: Material): string {
  return (
    box(0, -66, 28, 26, 6, 'wood') +
    line('M-17-54v24a54 54 0 1 0 34 0v-24', '#fffd', 5, '#fff3') +
    path('M-44 8q22-12 44 0t44 0A46 46 0 1 1-44 8', accent) +
    circle(0, 34, 30, 'light') +
    box(0, -52, 52, 13, 6, 'gold') +
    line(dots([-14, 36], [16, 24], [8, -12], [-6, -24]), '#fffb', 8) +
    line('M-40 6q4-14 16-20', '#fff', 5)
  )
}
