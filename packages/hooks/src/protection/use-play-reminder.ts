'use client'

import { logout } from '@casino/sdk'
import { useEffect, useState } from 'react'
import * as z from 'zod/mini'
import { useCasinoClient } from '../provider/context.js'
import { useLatest } from '../provider/use-latest.js'
import { useCasinoQuery } from '../queries/use-casino-query.js'
import { defineClock, timestamp, watchClock } from './clock.js'
import { netResultQuery } from './net-result-query.js'
import { useClock } from './use-clock.js'
import {
  type ReminderInterval,
  type UseReminderIntervalParameters,
  useReminderInterval,
} from './use-reminder-interval.js'

/** Parameters of `usePlayReminder`. */
export type UsePlayReminderParameters = UseReminderIntervalParameters & {
  /** What "stop" does, such as leaving the game. By default it signs out. */
  onStop?(): void
}

/** What `usePlayReminder` gives. */
export type PlayReminder = {
  /** Whether to show the reminder. It stays, also over a reload, until `goOn` or `stop`. */
  isDue: boolean
  /** While it is due: whole minutes since the sign-in. */
  minutesPlayed: number | undefined
  /** While it is due: centavos won or, below zero, lost. Absent unless every bet was loaded. */
  netResult: number | undefined
  goOn(): void
  stop(): void
  interval: ReminderInterval
}

const playClock = /* @__PURE__ */ defineClock(
  'casino.play-clock',
  z.object({ startedAt: timestamp, remindedAt: timestamp }),
  (now) => ({ startedAt: now, remindedAt: now }),
)

/** Reminds the member of the time played and its result. It re-renders only while it is due. */
export function usePlayReminder({
  defaultMinutes,
  onStop,
}: UsePlayReminderParameters = {}): PlayReminder {
  const client = useCasinoClient()
  const clock = useClock(playClock)
  const interval = useReminderInterval({ defaultMinutes })
  const { minutes } = interval
  const [state, setState] = useState<{ startedAt: number; minutesPlayed: number }>()
  const shown = useLatest(state)

  useEffect(() => {
    if (!clock) return
    // It runs without an interval too, so that one chosen later counts from the sign-in.
    const stop = watchClock(clock, () => {
      const { startedAt, remindedAt } = clock.read()
      const isDue = minutes !== false && Date.now() - remindedAt >= minutes * 60_000
      const minutesPlayed = Math.floor((Date.now() - startedAt) / 60_000)
      const next = isDue ? { startedAt, minutesPlayed } : undefined
      if (next?.minutesPlayed !== shown.current?.minutesPlayed) setState(next)
    })
    return () => {
      stop()
      setState(undefined)
    }
  }, [clock, minutes, shown])

  const due = clock && state
  // Records carry whole seconds, and a bet in the session's first second belongs to it.
  const from = new Date(Math.floor((due?.startedAt ?? 0) / 1000) * 1000).toISOString()
  const result = useCasinoQuery(() => netResultQuery(client, { from }), {
    enabled: due !== undefined,
    refetchInterval: 60_000,
  })

  function goOn(): void {
    clock?.write({ ...clock.read(), remindedAt: Date.now() })
    setState(undefined)
  }
  return {
    isDue: due !== undefined,
    minutesPlayed: due?.minutesPlayed,
    netResult: due && result.isSuccess && result.data.complete ? result.data.net : undefined,
    goOn,
    stop() {
      goOn()
      if (onStop) onStop()
      else void logout(client)
    },
    interval,
  }
}
