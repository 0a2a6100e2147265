import { paths } from '../app/paths.js'
import type { SiteRoute } from '../app/site-route.js'
import { isOn } from '../brand/is-on.js'

/** The agency center's routes. */
export const routes: SiteRoute[] = [
  { path: paths.invite, load: () => import('./invite-page.js'), on: isOn('agency') },
  { path: paths.subordinates, load: () => import('./subordinates-page.js'), on: isOn('agency') },
  { path: paths.invitations, load: () => import('./invitations-page.js'), on: isOn('agency') },
  { path: paths.agencyRewards, load: () => import('./rewards-page.js'), on: isOn('agency') },
  { path: paths.agencyMechanism, load: () => import('./mechanism-page.js'), on: isOn('agency') },
  {
    path: paths.registerSubordinate,
    load: () => import('./register-subordinate-page.js'),
    on: isOn('agency'),
  },
]
