import { useRestriction } from '@casino/hooks'
import { createContext, useContext } from 'react'
import type { SiteRoute } from '../app/site-route.js'

/** Whether play may be invited. It is `waiting` until a member's protection has first loaded. */
export type PlayAccess = 'open' | 'waiting' | 'restricted' | 'unreadable'

/** Holds the answer of `useReadPlayAccess`, so that a page of links watches protection only once. */
export const PlayAccessContext = createContext<PlayAccess>('waiting')

/** Holds `routeAt`. It comes from above, since the routes import the pages that ask. */
export const RouteAtContext = createContext<(href: string) => SiteRoute | undefined>(
  () => undefined,
)

/** Asks the member's protection whether play may be invited. */
export function useReadPlayAccess(): PlayAccess {
  const { isRestricted, isUnreadable, isLoading } = useRestriction()
  if (isRestricted) return 'restricted'
  if (isUnreadable) return 'unreadable'
  return isLoading ? 'waiting' : 'open'
}

/** Gives the access to an address. One whose route doesn't invite play is always open. */
export function useAccessTo(): (href: string) => PlayAccess {
  const access = useContext(PlayAccessContext)
  const routeAt = useContext(RouteAtContext)
  return (href) => (routeAt(href)?.invitesPlay ? access : 'open')
}

/** Whether what has this access is left out. What is `waiting` keeps its place, unseen. */
export function isClosed(access: PlayAccess): access is 'restricted' | 'unreadable' {
  return access === 'restricted' || access === 'unreadable'
}
