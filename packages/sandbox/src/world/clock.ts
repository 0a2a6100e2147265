/** The sandbox's time, which every rule reads. */
export type Clock = {
  now(): Date
  /** Jumps to an instant, given as a `Date` or in ISO 8601. */
  set(time: string | Date): void
  advance(ms: number): void
}

function instantOf(time: string | Date | number): number {
  const instant = new Date(time).getTime()
  if (Number.isNaN(instant)) throw new RangeError(`Not a time: ${String(time)}`)
  return instant
}

/** Makes a clock that stands still at `start`, or runs with real time when there is none. */
export function createClock(start?: string | Date): Clock {
  const base = start === undefined ? () => Date.now() : () => 0
  let offset = start === undefined ? 0 : instantOf(start)
  return {
    now: () => new Date(base() + offset),
    set(time) {
      offset = instantOf(time) - base()
    },
    advance(ms) {
      offset = instantOf(base() + offset + ms) - base()
    },
  }
}
