import { paths } from '../app/paths.js'
import type { SiteRoute } from '../app/site-route.js'
import { isOn } from '../brand/is-on.js'

function records(name: keyof typeof import('./record-pages.js')): SiteRoute['load'] {
  return async () => ({ default: (await import('./record-pages.js'))[name] })
}

/** The routes of this area. */
export const routes: SiteRoute[] = [
  { path: paths.vip, on: isOn('vip'), load: () => import('./vip-page.js'), invitesPlay: true },
  { path: paths.rebates, on: isOn('rebates'), load: records('RebatesPage') },
  { path: paths.vipHistory, on: isOn('vip'), load: records('VipHistoryPage') },
  { path: paths.reliefHistory, on: isOn('loss-relief'), load: records('ReliefHistoryPage') },
]
