import { paths } from '../app/paths.js'
import type { SiteRoute } from '../app/site-route.js'

const load: SiteRoute['load'] = () => import('./legal-page.js')

/** The terms and the privacy policy. */
export const routes: SiteRoute[] = [
  { path: paths.terms, load },
  { path: paths.privacy, load },
]
