'use client'

import { useSyncExternalStore } from 'react'
import { useCasinoContext } from '../provider/context.js'

/** Whether someone is signed in. A server, and the render that hydrates, know it only from `CasinoHydrationBoundary` or `renderedForVisitor`. */
export type SessionStatus = 'unknown' | 'visitor' | 'member'

/** The sign-in's status, and the epoch, which changes with every sign-in and sign-out. */
export function useSession(): { status: SessionStatus; epoch: number } {
  const { client, isSessionRendered } = useCasinoContext()
  const { session } = client
  const epoch = useSyncExternalStore(session.subscribe, session.getEpoch, () =>
    isSessionRendered ? session.getEpoch() : -1,
  )
  return { status: epoch < 0 ? 'unknown' : session.getSignInId() ? 'member' : 'visitor', epoch }
}
