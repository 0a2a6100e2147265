import { type CasinoClient, defineStoredValue, type Session } from '@casino/sdk'
import * as z from 'zod/mini'

/** Timestamps that belong to one sign-in. They are stored, so a reload or a sleep loses nothing. */
export type Clock<Times> = {
  /** The times. The first read of a sign-in starts them. */
  read(): Times
  write(times: Times): void
  /** Whether its sign-in is still the present one. */
  isCurrent(): boolean
}

/** Gives the present sign-in's clock. `memberId` is absent if the member could not be loaded. */
export type OpenClock<Times> = (client: CasinoClient, memberId: string | undefined) => Clock<Times>

/** Milliseconds since 1970, within what a `Date` can hold. */
export const timestamp: z.ZodMiniType<number> = z.custom<number>(
  (time) => typeof time === 'number' && time >= 0 && time <= 8.64e15,
)

/** Describes a clock under a key of the client's storage, where it lives as long as the token. */
export function defineClock<Times>(
  key: `casino.${string}`,
  schema: z.ZodMiniType<Times>,
  start: (now: number) => Times,
): OpenClock<Times> {
  const stored = defineStoredValue(
    key,
    1,
    z.object({ memberId: z.optional(z.string()), times: schema }),
  )
  const watched = new WeakSet<Session>()

  return ({ session, storage }, memberId) => {
    const epoch = session.getEpoch()
    const isCurrent = (): boolean => session.getEpoch() === epoch

    function load(): ReturnType<typeof stored.read> {
      if (!watched.has(session)) {
        watched.add(session)
        // Only a token that came out of storage, in epoch 0, continues an earlier page's clock.
        if (session.getEpoch() > 0) stored.write(storage, undefined)
        session.subscribe((event) => event !== 'rotated' && stored.write(storage, undefined))
      }
      return stored.read(storage)
    }

    function write(times: Times): void {
      if (isCurrent()) stored.write(storage, { memberId: memberId ?? load()?.memberId, times })
    }

    function read(): Times {
      const found = load()
      if (found && (memberId === undefined || found.memberId === memberId)) return found.times
      // A clock that was started before its member was known is theirs; another member's is not.
      const times = found && found.memberId === undefined ? found.times : start(Date.now())
      write(times)
      return times
    }

    return { read, write, isCurrent }
  }
}

/** Calls `check` now, each second, and when the tab is shown or hidden. Gives a way to stop. */
export function watchClock(clock: Clock<unknown>, check: () => void): () => void {
  function tick(): void {
    if (clock.isCurrent()) check()
  }
  const timer = setInterval(tick, 1000)
  document.addEventListener('visibilitychange', tick)
  tick()
  return () => {
    clearInterval(timer)
    document.removeEventListener('visibilitychange', tick)
  }
}
