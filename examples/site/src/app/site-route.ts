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
  /** The page invites play. It, and every link to it, is there only for those who may play. */
  invitesPlay?: boolean
  /** While protection can't be read, the page stays and says so itself: it has something under way. */
  outlastsOutage?: boolean
}

/** Marks routes as inviting play. */
export function inviting(routes: SiteRoute[]): SiteRoute[] {
  return routes.map((route) => ({ ...route, invitesPlay: true }))
}
