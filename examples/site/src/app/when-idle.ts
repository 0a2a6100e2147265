/** The first screen's own calls and pictures come after the `load` event, and must come first. */
const SETTLE_MS = 3000

/** Runs a task that fetches ahead, once the first page has settled. */
export function whenIdle(task: () => void): void {
  const wait = (): unknown =>
    setTimeout(() => (window.requestIdleCallback ?? setTimeout)(task), SETTLE_MS)
  if (document.readyState === 'complete') wait()
  else window.addEventListener('load', wait, { once: true })
}
