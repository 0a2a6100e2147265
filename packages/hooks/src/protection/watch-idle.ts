import * as z from 'zod/mini'
import { type Clock, defineClock, timestamp, watchClock } from './clock.js'

type IdleTimes = { activeAt: number }

/** When the member last did something. */
export const idleClock = /* @__PURE__ */ defineClock<IdleTimes>(
  'casino.idle-clock',
  z.object({ activeAt: timestamp }),
  (now) => ({ activeAt: now }),
)

type IdleOptions = {
  limitMs: number
  warningMs: number
  /** Whether the clock is to wait. */
  isHeld(): boolean
  /** Told at each check when the time is up, or `undefined` while that is not near. */
  onWarning(deadline: number | undefined): void
  onIdle(): void
}

const INPUT_EVENTS = ['pointerdown', 'pointermove', 'keydown', 'wheel', 'input', 'click']

/** Follows the player's input and the idle clock, outside React. Gives a way to stop. */
export function watchIdle(clock: Clock<IdleTimes>, options: IdleOptions): () => void {
  const { limitMs, warningMs } = options
  let held = false
  let lastInputAt = 0

  function check(): 'active' | 'warned' | 'idle' {
    const now = Date.now()
    // A hold counts from the check that saw it, so a game that comes back into view excuses nothing.
    // A time in the future means that the device's clock was put back.
    if (clock.read().activeAt > now || held) clock.write({ activeAt: now })
    held = options.isHeld()

    const deadline = clock.read().activeAt + limitMs
    if (now >= deadline) {
      options.onIdle()
      return 'idle'
    }
    const warned = now >= deadline - warningMs
    options.onWarning(warned ? deadline : undefined)
    return warned ? 'warned' : 'active'
  }

  // The first touch after a long sleep must not revive the sign-in. Nor does a touch end the
  // warning, which would vanish as the player reaches for its button.
  function onInput(): void {
    const now = Date.now()
    if (Math.abs(now - lastInputAt) < 1000 || !clock.isCurrent()) return
    lastInputAt = now
    if (check() === 'active') clock.write({ activeAt: now })
  }

  const listening = { capture: true, passive: true }
  for (const name of INPUT_EVENTS) document.addEventListener(name, onInput, listening)
  const stop = watchClock(clock, check)
  return () => {
    stop()
    for (const name of INPUT_EVENTS) document.removeEventListener(name, onInput, listening)
  }
}
