import type { LinkComponentProps } from '@casino/ui'
import type { MouseEvent, ReactNode } from 'react'
import { useLinkClickHandler, useLocation } from 'react-router'
import { hasPage } from '../brand/has.js'
import { routeAt } from './routes.js'

/**
 * A link that the router follows, as `LinkProvider` takes it. It tells the next page where the player
 * was. A link to a page that the back end can't serve is left out.
 */
export function RouterLink({ href, onClick, ...props }: LinkComponentProps): ReactNode {
  const { pathname, search } = useLocation()
  const follow = useLinkClickHandler(href, {
    target: props.target,
    state: { from: pathname + search },
  })

  function press(event: MouseEvent<HTMLAnchorElement>): void {
    onClick?.(event)
    // A path that is no route may be the back end's, on the same host.
    const isRoute = !/^\/[^?#]/.test(href) || routeAt(href)
    if (isRoute && !event.defaultPrevented) follow(event)
  }
  return hasPage(href) && <a href={href} onClick={press} {...props} />
}
