import type { CasinoClient } from '@casino/sdk'
import { watchClock } from './clock.js'
import { idleClock } from './idle-clock.js'
import { isGameInView } from './use-game-in-view.js'

type IdleOptions = {
  limitMs: number
  warningMs: number
  /** Told at each check when the time is up, or `undefined` while that is not near. */
  onWarning(deadline: number | undefined): void
  onIdle(): void
}

/** What `watchIdle` gives. */
export type IdleWatch = { stay(): void; stop(): void }

const INPUT_EVENTS = ['pointerdown', 'pointermove', 'keydown', 'wheel', 'input', 'click']

/** Follows the player's input and the present sign-in's idle clock, outside React. */
export function watchIdle(client: CasinoClient, options: IdleOptions): IdleWatch {
  const { session } = client
  const clock = idleClock(client)
  // For tabs whose storage is full, blocked or their own.
  const channel =
    globalThis.BroadcastChannel && new BroadcastChannel(`casino idle ${session.getSignInId()}`)
  let isHeld = false
  let isWarned = false
  let lastInputAt = 0

  function restart(): void {
    clock.write({ activeAt: Date.now() })
    channel?.postMessage(Date.now())
  }

  const watch = watchClock(client, clock, (hasSlept) => {
    const now = Date.now()
    // A hold counts from the check that saw it, so a game that comes back into view excuses nothing.
    // A time in the future means that the device's clock was put back while no page was open.
    if ((isHeld && !hasSlept) || clock.read().activeAt > now) restart()
    isHeld = isGameInView(session)

    const deadline = clock.read().activeAt + options.limitMs
    isWarned = now >= deadline - options.warningMs
    if (now >= deadline) options.onIdle()
    else options.onWarning(isWarned ? deadline : undefined)
  })

  // The first touch after a long sleep must not revive the sign-in. Nor does a touch end the
  // warning, which would vanish as the player reaches for its button.
  function onInput(): void {
    if (Math.abs(Date.now() - lastInputAt) < 1000) return
    lastInputAt = Date.now()
    if (watch.tick() && !isWarned) restart()
  }

  const epoch = session.getEpoch()
  channel?.addEventListener('message', ({ data: activeAt }: MessageEvent<number>) => {
    if (session.getEpoch() === epoch && activeAt > clock.read().activeAt) clock.write({ activeAt })
  })
  const listening = { capture: true, passive: true }
  for (const name of INPUT_EVENTS) document.addEventListener(name, onInput, listening)
  return {
    stay() {
      // The warning may have stood on the screen of a device that has slept since.
      if (!watch.tick()) return
      restart()
      watch.tick()
    },
    stop() {
      watch.stop()
      channel?.close()
      for (const name of INPUT_EVENTS) document.removeEventListener(name, onInput, listening)
    },
  }
}
