'use client'

import { logout } from '@casino/sdk'
import { useEffect, useLayoutEffect, useRef, useState } from 'react'
import { useSession } from '../auth/use-session.js'
import { useCasinoClient } from '../provider/context.js'
import { useLatest } from '../provider/use-latest.js'
import { pausesOf, useRoll } from './play-state.js'
import { type IdleWatch, watchIdle } from './watch-idle.js'

/** Parameters of `useIdleSignOut`. */
export type UseIdleSignOutParameters = {
  /** Idle minutes before the sign-out. Defaults to 30; `false` switches it off. */
  minutes?: number | false
  /** How long the warning shows. Defaults to 60, and is at most half of the whole time. */
  warningSeconds?: number
  /** Runs when the time is up and the member was signed out, so that a screen can say why. */
  onSignOut?(): void
}

/** What `useIdleSignOut` gives. */
export type IdleSignOut = {
  /** Whether to show the warning. Only `stay`, or input in another tab, ends it. */
  isWarning: boolean
  /** During the warning, the sign-out's time on the device's clock: hand it to `useSecondsUntil`. */
  signsOutAt: number | undefined
  stay(): void
  signOut(): void
}

/** Signs an idle member out, after a warning. Mount it once. It re-renders only for the warning. */
export function useIdleSignOut({
  minutes = 30,
  warningSeconds = 60,
  onSignOut,
}: UseIdleSignOutParameters = {}): IdleSignOut {
  if (minutes !== false && !(minutes > 0)) {
    throw new RangeError(`useIdleSignOut: minutes must be above zero, or false, not ${minutes}.`)
  }
  const client = useCasinoClient()
  const isMember = useSession().status === 'member'
  const [deadline, setDeadline] = useState<number>()
  const latest = useLatest({ onSignOut, deadline })
  const watch = useRef<IdleWatch>(undefined)
  useRoll(pausesOf, deadline !== undefined, 'idle')

  // On a server neither runs, but React 18 warns of a layout effect.
  const useEarlyEffect = globalThis.document ? useLayoutEffect : useEffect
  // A layout effect, so that a sign-in whose time ran out while no page was open is never painted.
  useEarlyEffect(() => {
    if (!isMember || minutes === false || !client.session.getSignInId()) return
    const limitMs = minutes * 60_000
    watch.current = watchIdle(client, {
      limitMs,
      warningMs: Math.min(warningSeconds * 1000, limitMs / 2),
      onWarning(next) {
        if (next !== latest.current.deadline) setDeadline(next)
      },
      onIdle() {
        void logout(client)
        latest.current.onSignOut?.()
      },
    })
    return () => {
      watch.current?.stop()
      setDeadline(undefined)
    }
  }, [client, isMember, minutes, warningSeconds, latest])

  return {
    isWarning: deadline !== undefined,
    signsOutAt: deadline,
    stay: () => watch.current?.stay(),
    signOut: () => void logout(client),
  }
}
