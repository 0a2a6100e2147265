import { glintOutline } from './motifs/treasure.js'
import { box, circle, path, place, ring, svg } from './shapes.js'

/** A square emblem that belongs to no brand: a gold chip with a glint. */
export function siteLogo(): string {
  return svg(
    128,
    128,
    box(64, 64, 128, 128, 28, 'onyx'),
    place(
      [64, 64],
      circle(0, 0, 46, 'gold'),
      ring(40, '#282547', 13, 8, 0.3),
      circle(0, 0, 29, 'onyx'),
    ),
    place([64, 64, 2.3], path(glintOutline, 'gold')),
  )
}
