import { useEffect } from 'react'
import { holdReload } from './owed-reload.js'

/** Keeps an update from reloading the page while this is mounted; it reloads after. */
export function useHoldReload(): void {
  useEffect(holdReload, [])
}
