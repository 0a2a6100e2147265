import type { LinkComponentProps } from '@casino/ui'
import type { ReactElement } from 'react'
import { Link, useLocation } from 'react-router'

/** The router's link, as `LinkProvider` takes it. It tells the next page where the player was. */
export function RouterLink({ href, ...props }: LinkComponentProps): ReactElement {
  const { pathname, search } = useLocation()
  return <Link to={href} state={{ from: pathname + search }} {...props} />
}
