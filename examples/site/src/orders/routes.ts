import { paths } from '../app/paths.js'
import type { SiteRoute } from '../app/site-route.js'
import { isOn } from '../brand/is-on.js'

/** The order center's routes. */
export const routes: SiteRoute[] = [
  { path: paths.orders, load: () => import('./details-page.js'), on: isOn('orders') },
  { path: paths.fees, load: () => import('./fees-page.js'), on: isOn('orders') },
  {
    path: paths.orderAssociations,
    load: () => import('./associations-page.js'),
    on: isOn('orders'),
  },
]
