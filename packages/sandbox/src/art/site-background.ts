import { halo } from './paints.js'
import { oval, svg } from './shapes.js'

/** A quiet 1600×900 glow. It is translucent and mid-toned, so it suits dark and light pages. */
export function siteBackground(): string {
  return svg(
    1600,
    900,
    halo('iris', '#7c5cff', 0.18),
    halo('lagoon', '#14b8a6', 0.14),
    halo('amber', '#f59e0b', 0.08),
    oval(380, 60, 820, 560, 'iris'),
    oval(1320, 300, 720, 520, 'lagoon'),
    oval(760, 940, 860, 420, 'amber'),
  )
}
