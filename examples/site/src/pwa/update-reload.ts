import { msUntilReload, reload } from './reload-guard.js'

const DELAY_MS = 200

let holds = 0
let isOwed = false
let timer: number | undefined

function schedule(): void {
  window.clearTimeout(timer)
  if (isOwed && holds === 0) timer = window.setTimeout(reload, Math.max(DELAY_MS, msUntilReload()))
}

/** Reloads for a new version as soon as nothing holds it back. */
export function reloadForUpdate(): void {
  isOwed = true
  schedule()
}

/** Puts off any reload for an update until the returned function is called. */
export function holdReload(): () => void {
  holds += 1
  schedule()
  return () => {
    holds -= 1
    schedule()
  }
}
