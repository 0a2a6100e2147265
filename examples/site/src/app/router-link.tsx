import type { LinkComponentProps } from '@casino/ui'
import type { ReactNode } from 'react'
import { Link, useLocation } from 'react-router'
import { hasPage } from '../brand/has.js'
import { routes } from './routes.js'

/**
 * The router's link, as `LinkProvider` takes it. It tells the next page where the player was. A link
 * to a page that the back end can't serve is left out.
 */
export function RouterLink({ href, ...props }: LinkComponentProps): ReactNode {
  const { pathname, search } = useLocation()
  // A path that is no route may be the back end's, on the same host.
  const [target = '/'] = href.match(/^\/[^?#]*/) ?? []
  const isRoute = target === '/' || routes.some(({ path }) => path === target)
  return (
    hasPage(href) && (
      <Link to={href} state={{ from: pathname + search }} reloadDocument={!isRoute} {...props} />
    )
  )
}
