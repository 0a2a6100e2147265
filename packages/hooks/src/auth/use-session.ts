'use client'

import { useSyncExternalStore } from 'react'
import { useCasinoClient } from '../provider/context.js'

/** Whether someone is signed in. A server can't know, and neither can the render that hydrates. */
export type SessionStatus = 'unknown' | 'visitor' | 'member'

/** The sign-in's status, and the epoch, which changes with every sign-in and sign-out. */
export function useSession(): { status: SessionStatus; epoch: number } {
  const { session } = useCasinoClient()
  const epoch = useSyncExternalStore(session.subscribe, session.getEpoch, () => -1)
  return { status: epoch < 0 ? 'unknown' : session.getToken() ? 'member' : 'visitor', epoch }
}
