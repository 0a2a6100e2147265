const WINDOW_MS = 60_000
const KEY = 'casino.reloaded-at'

function lastReload(): number {
  try {
    // A storage that is full can be read, but would not remember the next reload.
    const stored = sessionStorage.getItem(KEY) ?? '0'
    sessionStorage.setItem(KEY, stored)
    return Number(stored) <= Date.now() ? Number(stored) : 0
  } catch {
    // Without storage, any reload counts, the player's own too.
    const [entry] = performance.getEntriesByType('navigation')
    return entry && 'type' in entry && entry.type === 'reload' ? performance.timeOrigin : 0
  }
}

/** How long until the page may reload itself again: it does so at most once in 60 seconds. */
export function msUntilReload(): number {
  return Math.max(0, lastReload() + WINDOW_MS - Date.now())
}

/** Reloads the page, and notes when. */
export function reload(): void {
  try {
    sessionStorage.setItem(KEY, String(Date.now()))
  } catch {
    // `lastReload` has another way to know.
  }
  window.location.reload()
}
