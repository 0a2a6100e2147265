'use client'

import { useCallback, useSyncExternalStore } from 'react'

/** Whole seconds left until a time in milliseconds. Call it in the smallest component that can. */
export function useSecondsUntil(time: number | undefined): number | undefined {
  const subscribe = useCallback(
    (listener: () => void) => {
      const timer = time === undefined ? undefined : setInterval(listener, 250)
      return () => clearInterval(timer)
    },
    [time],
  )
  return useSyncExternalStore(
    subscribe,
    () => (time === undefined ? undefined : Math.max(0, Math.ceil((time - Date.now()) / 1000))),
    () => undefined,
  )
}
