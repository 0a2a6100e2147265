import { useEffect } from 'react'
import { holdReload } from './owed-reload.js'

/** Keeps an update from reloading the page while this is mounted and `active`; it reloads after. */
export function useHoldReload(active = true): void {
  useEffect(() => (active ? holdReload() : undefined), [active])
}
