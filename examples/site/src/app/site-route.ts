import type { ComponentType } from 'react'

/** One route. Each area lists its own in `routes.ts`. */
export type SiteRoute = {
  path: string
  /** Loads the page, which is its module's default export. */
  load(): Promise<{ default: ComponentType }>
  /** `false` leaves the route out, and its path is then not found: `on: isOn('agency')`. */
  on?: boolean
  /** `false` for a page outside the shell, which brings its own `main`. */
  shell?: boolean
}
