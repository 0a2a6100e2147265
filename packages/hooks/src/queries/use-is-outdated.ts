'use client'

import { useSyncExternalStore } from 'react'
import { useCasinoClient } from '../provider/context.js'
import { moneyMovedAtOf } from './reload.js'

/** As much of a query's result as `useIsOutdated` needs. */
export type DatedQuery = { isFetching: boolean; isStale?: boolean; dataUpdatedAt?: number }

/** Whether a query's data is from before the last money call, and its reload is still under way. */
export function useIsOutdated(query: DatedQuery): boolean {
  const store = moneyMovedAtOf(useCasinoClient().session)
  const movedAt = useSyncExternalStore(store.subscribe, store.get, () => 0)
  const { isFetching, isStale = false, dataUpdatedAt = 0 } = query
  return isFetching && isStale && dataUpdatedAt > 0 && dataUpdatedAt <= movedAt
}
