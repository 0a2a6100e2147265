import type { SiteRoute } from '../app/site-route.js'

/** The routes of this area. */
export const routes: SiteRoute[] = []
