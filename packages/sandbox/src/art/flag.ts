import { starOutline } from './motifs/treasure.js'
import { box, circle, dots, line, path, place, repeat, ring, type Spot, svg } from './shapes.js'

const field = (color: string): string => box(0, 0, 64, 64, 0, color)
const band = (y: number, height: number, color: string): string => box(0, y, 64, height, 0, color)
const stars = (color: string, ...spots: Spot[]): string =>
  repeat('star', spots, path(starOutline, color))
const stripes = (color: string): string =>
  field('#fff') + path(`M-32-32${'h64v5h-64zm0 9.85'.repeat(7)}`, color)

const flags = new Map<string, () => string>(
  Object.entries({
    pt: () =>
      field('#109c48') +
      path('M-28 0 0-20 28 0 0 20Z', '#ffd92e') +
      circle(0, 0, 11.5, '#1b3c8f') +
      line('M-10.4-3Q1-5 10.3 3', '#fff', 2.4),
    en: () =>
      stripes('#d22f3f') +
      box(-15, -15, 34, 35, 0, '#273c7e') +
      line(
        [-24, -17, -10, -3].map((y) => dots([-25, y], [-18, y], [-11, y], [-4, y])).join(''),
        '#fff',
        2.8,
      ),
    zh_cn: () =>
      field('#e0281e') +
      stars(
        '#ffde2e',
        [-13, -6, 0.16],
        [1, -19, 0.05, 20],
        [8, -11, 0.05, 45],
        [8, -1, 0.05],
        [1, 7, 0.05, 20],
      ),
    vi: () => field('#da251d') + stars('#ffe62e', [0, 0, 0.28]),
    id: () => field('#fff') + band(-16, 32, '#e3202f'),
    ms: () =>
      stripes('#d21f2c') +
      box(-13, -15, 38, 35, 0, '#14287d') +
      circle(-15, -11, 9, '#fc0') +
      circle(-12, -11, 7.5, '#14287d') +
      place([-4, -11], circle(0, 0, 3.4, '#fc0'), ring(4.5, '#fc0', 3, 14)),
    th: () => field('#b51d36') + band(0, 43, '#fff') + band(0, 21, '#2d2a5e'),
    tr: () =>
      field('#e30a17') +
      circle(-7, 0, 16, '#fff') +
      circle(-3, 0, 12.8, '#e30a17') +
      stars('#fff', [13, 0, 0.115, -90]),
  }),
)

function globe(): string {
  return field('blue') + line('M-32 0h64M0-32q-30 32 0 64 30-32 0-64M-28-17h56m0 34h-56', '#fff', 2)
}

/** A round 64×64 flag for a language code such as `pt` or `zh_cn`; a globe for any other code. */
export function flag(languageCode: string): string {
  const draw = flags.get(languageCode) ?? globe
  return svg(
    64,
    64,
    place(
      [32, 32],
      `<clipPath id="round"><circle r="32"/></clipPath><g clip-path="url(#round)">${draw()}</g>`,
      ring(31.5, '#0002', 1),
    ),
  )
}
