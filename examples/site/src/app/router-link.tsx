import type { LinkComponentProps } from '@casino/ui'
import type { ReactElement } from 'react'
import { Link } from 'react-router'

/** The router's link, as `LinkProvider` takes it. */
export function RouterLink({ href, ...props }: LinkComponentProps): ReactElement {
  return <Link to={href} {...props} />
}
