import { paths } from '../app/paths.js'
import type { SiteRoute } from '../app/site-route.js'
import { isOn } from '../brand/is-on.js'

/** The page for installing the app. */
export const routes: SiteRoute[] = [
  {
    path: paths.download,
    load: () => import('./download-page.js'),
    shell: false,
    on: isOn('download'),
    invitesPlay: true,
  },
]
