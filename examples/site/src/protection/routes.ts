import { paths } from '../app/paths.js'
import type { SiteRoute } from '../app/site-route.js'

/** The protection page. Every brand has it: the reminder and the statement need no back end. */
export const routes: SiteRoute[] = [
  { path: paths.protection, load: () => import('./protection-page.js') },
]
