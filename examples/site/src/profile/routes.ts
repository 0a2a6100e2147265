import { paths } from '../app/paths.js'
import type { SiteRoute } from '../app/site-route.js'

/** The profile's route. */
export const routes: SiteRoute[] = [
  { path: paths.profile, load: () => import('./profile-page.js') },
]
