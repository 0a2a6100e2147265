'use client'

import { type Announcement, defineStoredValue } from '@casino/sdk'
import { useSyncExternalStore } from 'react'
import { useRestriction } from '../protection/use-restriction.js'
import { useCasinoClient } from '../provider/context.js'
import { earlierStorage } from '../provider/earlier-storage.js'
import { perSession } from '../provider/per-session.js'
import { createStore } from '../provider/store.js'
import { useAnnouncements } from './use-announcements.js'

/** What `useAnnouncementReminder` gives. */
export type AnnouncementReminder = {
  /** The pop-up announcements that the player has not closed. */
  announcements: Announcement[]
  isOpen: boolean
  /** Closes them for this visit or, with `dontRemind`, for good. A new one still shows. */
  close(options?: { dontRemind?: boolean }): void
}

const MAX_IDS = 500

// One key in two places: the client's storage lasts for the visit, the device's for good.
const closedIds = defineStoredValue('casino.closed-announcements', 1, {
  parse: (ids) => (Array.isArray(ids) ? ids.map(String) : undefined),
})
const closingsOf = perSession(() => createStore(0))

/**
 * The announcements to show on arrival, with the player's "don't remind me". A member who is,
 * or may be, paused or excluded gets none, since any of them may be a promotion.
 */
export function useAnnouncementReminder(): AnnouncementReminder {
  const { session, storage: visit, deviceStorage: lasting } = useCasinoClient()
  const { data = [] } = useAnnouncements()
  const closings = closingsOf(session)
  // A server can't know what was closed, so it shows nothing.
  const inBrowser = useSyncExternalStore(closings.subscribe, closings.get, () => -1) >= 0
  const { isRestricted, isLoading, isUnreadable } = useRestriction()
  const mayShow = inBrowser && !isRestricted && !isLoading && !isUnreadable

  const closed = [visit, lasting, earlierStorage].flatMap(
    (storage) => closedIds.read(storage) ?? [],
  )
  const announcements = data.filter(({ id, isPopup }) => mayShow && isPopup && !closed.includes(id))
  return {
    announcements,
    isOpen: announcements.length > 0,
    close({ dontRemind = false } = {}) {
      const storage = dontRemind ? lasting : visit
      const ids = [...announcements.map(({ id }) => id), ...(closedIds.read(storage) ?? [])]
      closedIds.write(storage, ids.slice(0, MAX_IDS))
      closings.set(closings.get() + 1)
    },
  }
}
