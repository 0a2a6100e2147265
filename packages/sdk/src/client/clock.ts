/** The time by the server, since a phone's clock may be wrong by years. */
export type Clock = {
  /** Milliseconds since 1970. Until a reply has told the time, it is the device's. */
  now(): number
  /** Takes the time from a reply's `Date` header. The client does so for each of its calls. */
  setFrom(headers: Headers): void
}

// `Date` counts whole seconds and arrives late, so a small difference is no news.
const TOLERANCE_MS = 3000

/** Creates a clock that runs with the device's, at the distance last seen to the server's. */
export function createClock(): Clock {
  let offset = 0
  return {
    now: () => Date.now() + offset,
    setFrom(headers) {
      const seen = Date.parse(headers.get('Date') ?? '') - Date.now()
      // A reply that a cache may have kept bears the time at which it was first sent.
      const mayBeOld = /max-?age=[1-9]/.test(headers.get('Cache-Control') ?? '')
      if (!mayBeOld && Math.abs(seen - offset) > TOLERANCE_MS) offset = seen
    },
  }
}
