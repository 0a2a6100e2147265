import { paths } from '../app/paths.js'
import type { SiteRoute } from '../app/site-route.js'
import { isOn } from '../brand/is-on.js'

/** The information center's routes. */
export const routes: SiteRoute[] = [
  { path: paths.support, load: () => import('./support-page.js') },
  {
    path: paths.notifications,
    load: () => import('./notifications-page.js'),
    on: isOn('notifications'),
  },
  {
    path: paths.announcements,
    load: () => import('./announcements-page.js'),
    on: isOn('announcements'),
    invitesPlay: true,
  },
]
