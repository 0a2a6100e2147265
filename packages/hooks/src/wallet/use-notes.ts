'use client'

import { watchUnsettledTransfers } from '@casino/sdk'
import { useCallback, useMemo, useSyncExternalStore } from 'react'
import { useCasinoClient } from '../provider/context.js'

/** Follows what `read` finds in the SDK's notes of transfers. On a server it is `undefined`. */
export function useNotes<Value>(read: () => Value | undefined): Value | undefined {
  const client = useCasinoClient()
  const subscribe = useCallback(
    (listener: () => void) => watchUnsettledTransfers(client, listener),
    [client],
  )
  // As text, so that unchanged notes are an unchanged snapshot.
  const json = useSyncExternalStore<string | undefined>(
    subscribe,
    () => JSON.stringify(read()),
    () => undefined,
  )
  return useMemo(() => json && JSON.parse(json), [json])
}
