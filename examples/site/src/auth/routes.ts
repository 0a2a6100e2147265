import { paths } from '../app/paths.js'
import type { SiteRoute } from '../app/site-route.js'

/** The login page. */
export const routes: SiteRoute[] = [{ path: paths.login, load: () => import('./login-page.js') }]
