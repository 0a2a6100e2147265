import { type CasinoClient, defineStoredValue } from '@casino/sdk'
import { perSession } from '../provider/per-session.js'
import { type Clock, isTimestamp } from './clock.js'

// A tab that is closed can't clean up after itself, so only the latest sign-ins are kept.
const MAX_SIGN_INS = 20

const areTimes = (times: unknown): times is Record<string, number> =>
  times instanceof Object && Object.values(times).every(isTimestamp)

const bySignIn = /* @__PURE__ */ defineStoredValue('casino.idle-clocks', 1, {
  parse: (times) => (areTimes(times) ? times : undefined),
})

/** The earlier format, a clock for each tab. It is read once, and removed. */
const ofOneTab = /* @__PURE__ */ defineStoredValue('casino.idle-clock', 1, {
  parse(clock) {
    const activeAt: unknown = Object(clock).times?.activeAt
    return isTimestamp(activeAt) ? activeAt : undefined
  },
})

const watchedOf = perSession(() => new Set<string>())

/** When the member last did something, in any tab that shares the present sign-in. */
export function idleClock({ session, storage, deviceStorage }: CasinoClient): Clock<'activeAt'> {
  const id = session.getSignInId() ?? ''
  const load = (): number | undefined => bySignIn.read(deviceStorage)?.[id]

  function store(activeAt: number | undefined): void {
    const kept = Object.entries(bySignIn.read(deviceStorage) ?? {})
      .filter(([other]) => other !== id)
      .sort(([, a], [, b]) => b - a)
      .slice(0, MAX_SIGN_INS - 1)
    if (activeAt !== undefined) kept.push([id, activeAt])
    bySignIn.write(deviceStorage, kept.length > 0 ? Object.fromEntries(kept) : undefined)
  }

  const watched = watchedOf(session)
  if (!watched.has(id)) {
    watched.add(id)
    const unsubscribe = session.subscribe(() => {
      if (session.getSignInId() === id) return
      store(undefined)
      watched.delete(id)
      unsubscribe()
    })
  }

  // Only a token that came out of storage, in epoch 0, continues an earlier page's clock.
  const earlier = session.getEpoch() === 0 && ofOneTab.read(storage)
  if (earlier) store(Math.max(earlier, load() ?? 0))
  ofOneTab.write(storage, undefined)

  return {
    read() {
      if (load() === undefined) store(Date.now())
      return { activeAt: load() ?? Date.now() }
    },
    write: ({ activeAt }) => store(activeAt),
  }
}
