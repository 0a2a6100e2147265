'use client'

import { type CasinoClient, defineStoredValue } from '@casino/sdk'
import { useSyncExternalStore } from 'react'
import { useMemberId } from '../auth/use-member-id.js'
import { useCasinoClient } from '../provider/context.js'
import { earlierStorage } from '../provider/earlier-storage.js'
import { perSession } from '../provider/per-session.js'
import { createStore, type Store } from '../provider/store.js'

/** Parameters of `useReminderInterval`. */
export type UseReminderIntervalParameters = {
  /** The minutes between reminders until the player chooses. Defaults to 60; `false` is none. */
  defaultMinutes?: number | false
}

/** What `useReminderInterval` gives. */
export type ReminderInterval = {
  /** The minutes between reminders, or `false` for none. */
  minutes: number | false
  /** Intervals to offer. */
  choices: readonly number[]
  /** Stores the member's choice on this device. It outlasts the sign-in. */
  choose(minutes: number | false): void
}

const choices = [15, 30, 60, 120]

const isInterval = (minutes: unknown): boolean =>
  minutes === false || (Number.isFinite(minutes) && Number(minutes) > 0)

type Intervals = Record<string, number | false>

const areIntervals = (byMember: unknown): byMember is Intervals =>
  byMember instanceof Object && Object.values(byMember).every(isInterval)

const slotOf = perSession((): { store?: Store<Intervals> } => ({}))

function intervalsOf({ session, deviceStorage }: CasinoClient): Store<Intervals> {
  const slot = slotOf(session)
  if (slot.store) return slot.store
  const stored = defineStoredValue('casino.reminder-intervals', 1, {
    parse: (byMember) => (areIntervals(byMember) ? byMember : undefined),
  })
  const byMember = createStore(stored.read(deviceStorage) ?? stored.read(earlierStorage) ?? {})
  byMember.subscribe(() => stored.write(deviceStorage, byMember.get()))
  slot.store = byMember
  return byMember
}

/** The member's interval between play reminders, for a settings screen. */
export function useReminderInterval({
  defaultMinutes = 60,
}: UseReminderIntervalParameters = {}): ReminderInterval {
  const store = intervalsOf(useCasinoClient())
  const memberId = useMemberId().data
  const chosen = useSyncExternalStore(
    store.subscribe,
    () => (memberId === undefined ? undefined : store.get()[memberId]),
    () => undefined,
  )
  return {
    minutes: chosen ?? defaultMinutes,
    choices,
    choose(minutes) {
      if (!isInterval(minutes)) {
        throw new RangeError(`An interval is minutes above zero, or false, not ${minutes}.`)
      }
      if (memberId !== undefined) store.set({ ...store.get(), [memberId]: minutes })
    },
  }
}
