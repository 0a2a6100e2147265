import { msUntilReload, reload } from './reload-guard.js'

let holds = 0
let owedDelayMs: number | undefined
let timer: number | undefined

function schedule(): void {
  window.clearTimeout(timer)
  if (owedDelayMs === undefined || holds > 0) return
  timer = window.setTimeout(reload, Math.max(owedDelayMs, msUntilReload()))
}

/** Reloads after a delay, counted from when nothing holds the page. */
export function reloadWhenFree(delayMs: number): void {
  owedDelayMs = delayMs
  schedule()
}

/** Puts off any reload until the returned function is called. */
export function holdReload(): () => void {
  holds += 1
  schedule()
  return () => {
    holds -= 1
    schedule()
  }
}
