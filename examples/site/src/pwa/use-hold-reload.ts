import { useEffect } from 'react'
import { holdReload } from './owed-reload.js'

/** Keeps an update from reloading the page during a payment or a game. Typed text needs no hook. */
export function useHoldReload(): void {
  useEffect(holdReload, [])
}
