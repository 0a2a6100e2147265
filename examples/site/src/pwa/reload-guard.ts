import { createSafeStorage } from '@casino/sdk'

const WINDOW_MS = 60_000
const KEY = 'casino.reloaded-at'

const storage = createSafeStorage(() => window.sessionStorage)

/** When this tab last reloaded itself. Where storage is blocked, the browser's own record stands in. */
function lastReload(): number {
  const [entry] = performance.getEntriesByType('navigation')
  const stored = Number(storage.getItem(KEY) ?? Number.NaN)
  if (stored <= Date.now()) return stored
  const wasReloaded = entry && 'type' in entry && entry.type === 'reload'
  return wasReloaded ? performance.timeOrigin : 0
}

/** How long until the page may reload itself again: it does so at most once in 60 seconds. */
export function msUntilReload(): number {
  return Math.max(0, lastReload() + WINDOW_MS - Date.now())
}

/** Reloads the page, and notes when. */
export function reload(): void {
  storage.setItem(KEY, String(Date.now()))
  window.location.reload()
}
