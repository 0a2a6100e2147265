'use client'

import { logout } from '@casino/sdk'
import { useEffect, useState } from 'react'
import { useMemberId } from '../auth/use-member-id.js'
import { useSession } from '../auth/use-session.js'
import { useCasinoClient } from '../provider/context.js'
import { useLatest } from '../provider/use-latest.js'
import { useCasinoQuery } from '../queries/use-casino-query.js'
import { watchClock } from './clock.js'
import { netResultQuery } from './net-result-query.js'
import { playClock } from './play-clock.js'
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
  /** While it is due: centavos won or, below zero, lost. Absent unless every bet is known. */
  netResult: number | undefined
  goOn(): void
  stop(): void
  interval: ReminderInterval
}

/** Reminds the member of the time played and its result. It re-renders only while it is due. */
export function usePlayReminder({
  defaultMinutes,
  onStop,
}: UsePlayReminderParameters = {}): PlayReminder {
  const client = useCasinoClient()
  const { status, epoch } = useSession()
  const interval = useReminderInterval({ defaultMinutes })
  // The interval is the member's own choice, so none holds until the server was asked who they are.
  const minutes = useMemberId().isFetched && interval.minutes
  const [state, setState] = useState<{ epoch: number; minutesPlayed: number; from?: string }>()
  const shown = useLatest(state)

  useEffect(() => {
    if (status !== 'member' || !client.session.getSignInId()) return
    const clock = playClock(client)
    // It runs without an interval too, so that one chosen later counts from the sign-in.
    return watchClock(client, clock, () => {
      const now = Date.now()
      // The device's clock was put back while no page was open.
      const ahead = clock.read().remindedAt - now
      if (ahead > 0) clock.write({ startedAt: clock.read().startedAt - ahead, remindedAt: now })

      const { startedAt, remindedAt } = clock.read()
      const isDue = minutes !== false && now - remindedAt >= minutes * 60_000
      const minutesPlayed = Math.floor((now - startedAt) / 60_000)
      const next = isDue ? { epoch, minutesPlayed, from: clock.betsFrom() } : undefined
      if (JSON.stringify(next) !== JSON.stringify(shown.current)) setState(next)
    }).stop
  }, [client, status, epoch, minutes, shown])

  const due = state?.epoch === epoch ? state : undefined
  const result = useCasinoQuery(() => netResultQuery(client, { from: due?.from ?? '' }), {
    enabled: due?.from !== undefined,
    refetchInterval: 60_000,
  })

  function goOn(): void {
    if (client.session.getSignInId()) playClock(client).write({ remindedAt: Date.now() })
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
