import { msUntilReload, reload } from './reload-guard.js'
import { hasTypedText } from './typed-text.js'

const LOOK_AGAIN_MS = 1000

let holds = 0
let owedDelayMs: number | undefined
let timer: number | undefined

function reloadUnlessTyped(): void {
  // No event tells when a form has been emptied or taken away.
  if (hasTypedText()) timer = window.setTimeout(reloadUnlessTyped, LOOK_AGAIN_MS)
  else reload()
}

function schedule(): void {
  window.clearTimeout(timer)
  if (owedDelayMs === undefined || holds > 0) return
  timer = window.setTimeout(reloadUnlessTyped, Math.max(owedDelayMs, msUntilReload()))
}

/** Reloads after a delay, counted from when nothing holds the page, and never over typed text. */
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
