import { reloadWhenFree } from './owed-reload.js'
import { msUntilReload } from './reload-guard.js'

let handledByCaller = 0

/**
 * Reloads when a part of the site can't be loaded, as after a deploy that removed it: a browser
 * remembers a failed import until then. Offline, that waits for the network. If the part is still
 * missing, the error reaches the route's boundary instead.
 */
export function recoverFromMissingChunks(): void {
  addEventListener('vite:preloadError', () => {
    if (handledByCaller > 0) return
    if (!navigator.onLine) addEventListener('online', () => reloadWhenFree(0), { once: true })
    else if (msUntilReload() === 0) reloadWhenFree(0)
  })
}

/** Runs an import whose failure the caller tells the player of, so that no reload hides that. */
export function withoutReload<Module>(load: () => Promise<Module>): Promise<Module> {
  handledByCaller++
  return load().finally(() => handledByCaller--)
}
