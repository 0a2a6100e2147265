'use client'

import { isCasinoError } from '@casino/sdk'
import { notifyManager, type Query, useQueryClient } from '@tanstack/react-query'
import { useCallback, useSyncExternalStore } from 'react'
import { useCasinoClient } from '../provider/context.js'
import { scopeOf } from '../queries/query-key.js'

/** Whether the site as a whole can be used, or why not. */
export type AvailabilityStatus = 'available' | 'offline' | 'maintenance' | 'region-blocked'

/** What `useAvailability` gives. */
export type Availability = {
  status: AvailabilityStatus
  /** Asks the back end again for what it refused. */
  retry(): Promise<void>
}

const outages = ['region-blocked', 'maintenance'] as const

/** Says when the device is offline, or the back end has answered a shown query with 503 or 451. */
export function useAvailability(): Availability {
  const { baseUrl } = useCasinoClient()
  const queryClient = useQueryClient()

  const subscribe = useCallback(
    (listener: () => void) => {
      // Deferred, because the cache also speaks while another component is rendering.
      const unsubscribe = queryClient.getQueryCache().subscribe(notifyManager.batchCalls(listener))
      window.addEventListener('online', listener)
      window.addEventListener('offline', listener)
      return () => {
        unsubscribe()
        window.removeEventListener('online', listener)
        window.removeEventListener('offline', listener)
      }
    },
    [queryClient],
  )

  const isRefused = (query: Query): boolean =>
    scopeOf(query.queryKey)?.api === baseUrl &&
    query.isActive() &&
    isCasinoError(query.state.error, ...outages)

  function getStatus(): AvailabilityStatus {
    if (navigator.onLine === false) return 'offline'
    const refused = queryClient.getQueryCache().getAll().filter(isRefused)
    return (
      outages.find((kind) => refused.some(({ state }) => isCasinoError(state.error, kind))) ??
      'available'
    )
  }

  return {
    status: useSyncExternalStore(subscribe, getStatus, () => 'available'),
    retry: () => queryClient.refetchQueries({ predicate: isRefused }),
  }
}
