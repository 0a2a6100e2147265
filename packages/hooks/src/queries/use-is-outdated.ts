'use client'

import { useContext, useSyncExternalStore } from 'react'
import { CasinoContext } from '../provider/context.js'
import { createStore } from '../provider/store.js'
import { moneyMovedAtOf } from './reload.js'

/** As much of a query's result as `useIsOutdated` needs. */
export type DatedQuery = { isFetching: boolean; isStale?: boolean; dataUpdatedAt?: number }

const never = /* @__PURE__ */ createStore(0)

/** Whether a query's data is from before the last money call, and its reload is still under way. */
export function useIsOutdated(query: DatedQuery): boolean {
  // `QueryView` may show an app's own query, outside any provider.
  const session = useContext(CasinoContext)?.client.session
  const store = session ? moneyMovedAtOf(session) : never
  const movedAt = useSyncExternalStore(store.subscribe, store.get, () => 0)
  const { isFetching, isStale = false, dataUpdatedAt = 0 } = query
  return isFetching && isStale && dataUpdatedAt > 0 && dataUpdatedAt <= movedAt
}
