import { reloadWhenFree } from './owed-reload.js'
import { msUntilReload } from './reload-guard.js'

/**
 * Reloads once when a part of the site can't be loaded, as after a deploy that removed it. If it
 * is still missing, or the device is offline, the error reaches the route's boundary instead.
 */
export function recoverFromMissingChunks(): void {
  window.addEventListener('vite:preloadError', () => {
    if (navigator.onLine && msUntilReload() === 0) reloadWhenFree(0)
  })
}
