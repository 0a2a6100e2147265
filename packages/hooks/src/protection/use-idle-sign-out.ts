'use client'

import { logout } from '@casino/sdk'
import { useEffect, useState } from 'react'
import { useCasinoClient } from '../provider/context.js'
import { useLatest } from '../provider/use-latest.js'
import { useClock } from './use-clock.js'
import { isGameInView } from './use-game-in-view.js'
import { idleClock, watchIdle } from './watch-idle.js'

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
  /** Whether to show the warning. Only `stay` ends it. */
  isWarning: boolean
  /** During the warning, the sign-out's time in milliseconds: hand it to `useSecondsUntil`. */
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
  const clock = useClock(idleClock)
  const [deadline, setDeadline] = useState<number>()
  const latest = useLatest({ onSignOut, deadline })

  useEffect(() => {
    if (!clock || minutes === false) return
    const limitMs = minutes * 60_000
    const stop = watchIdle(clock, {
      limitMs,
      warningMs: Math.min(warningSeconds * 1000, limitMs / 2),
      isHeld: () => isGameInView(client.session),
      onWarning(next) {
        if (next !== latest.current.deadline) setDeadline(next)
      },
      onIdle() {
        void logout(client)
        latest.current.onSignOut?.()
      },
    })
    return () => {
      stop()
      setDeadline(undefined)
    }
  }, [client, clock, minutes, warningSeconds, latest])

  const signsOutAt = clock && deadline
  return {
    isWarning: signsOutAt !== undefined,
    signsOutAt,
    stay() {
      // The warning may have stood on the screen of a device that has slept since.
      if (signsOutAt !== undefined && Date.now() >= signsOutAt) return
      clock?.write({ activeAt: Date.now() })
      setDeadline(undefined)
    },
    signOut: () => void logout(client),
  }
}
