import { type CasinoClient, defineStoredValue } from '@casino/sdk'
import * as z from 'zod/mini'
import { perSession } from '../provider/per-session.js'
import { type Clock, isTimestamp, serverLead } from './clock.js'
import { findFirstBetTime, toSecond } from './first-bet-time.js'

/** The time played, and from when on the records' bets belong to it. */
export type PlayClock = Clock<'startedAt' | 'remindedAt'> & {
  /** An instant on the server's clock, unless there is no telling. */
  betsFrom(): string | undefined
}

const timestamp = /* @__PURE__ */ z.custom<number>(isTimestamp)
const stored = /* @__PURE__ */ defineStoredValue(
  'casino.play-clock',
  1,
  z.object({
    signIn: z.optional(z.string()),
    // `false` once the search for it has failed: a later one would miss the bets between.
    betsFrom: z.optional(z.custom<number | false>((time) => time === false || isTimestamp(time))),
    times: z.object({ startedAt: timestamp, remindedAt: timestamp }),
  }),
)
type Stored = NonNullable<ReturnType<typeof stored.read>>

const stateOf = perSession(() => ({ isWatched: false, searchedEpoch: -1 }))

/** The present sign-in's play clock, in the client's storage. */
export function playClock(client: CasinoClient): PlayClock {
  const { session, storage } = client
  const [signIn, epoch] = [session.getSignInId(), session.getEpoch()]

  function load(): Stored {
    const found = stored.read(storage)
    // A clock that names no sign-in is that of the token that came out of storage with it.
    const isOurs = found?.signIn ? found.signIn === signIn : epoch === 0
    const now = Date.now()
    return found && isOurs ? found : save({ times: { startedAt: now, remindedAt: now } })
  }

  function save(value: Stored): Stored {
    if (session.getEpoch() === epoch) stored.write(storage, { ...value, signIn })
    return value
  }

  const state = stateOf(session)
  if (!state.isWatched) {
    state.isWatched = true
    session.subscribe((event) => event !== 'rotated' && stored.write(storage, undefined))
  }
  if (load().betsFrom === undefined && state.searchedEpoch !== epoch) {
    state.searchedEpoch = epoch
    void findFirstBetTime(client, load().times.startedAt).then((betsFrom) =>
      save({ ...load(), betsFrom }),
    )
  }

  return {
    read: () => load().times,
    write: (times) => void save({ ...load(), times: { ...load().times, ...times } }),
    betsFrom() {
      const { betsFrom = false, times } = load()
      const lead = serverLead(client)
      if (betsFrom === false && lead === 0) return undefined
      return new Date(
        betsFrom === false ? toSecond(times.startedAt + lead) : betsFrom,
      ).toISOString()
    },
  }
}
