import { type Reader, refuse } from './reader.js'

const TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(\.\d+)?(Z|[+-]\d\d:?\d\d)?$/

/** A time as an ISO 8601 instant. One that names no zone is on the wall clock of `zone`. */
export function toInstant(input: unknown, zone: string): string | undefined {
  const text = String(input)
  // Unix time, in seconds or milliseconds.
  if (/^1\d{9}(\d{3})?$/.test(text)) return new Date(Number(text.padEnd(13, '0'))).toJSON()

  const [, date, time, fraction = '', suffix] = TIME.exec(text) ?? []
  const wall = Date.parse(`${date}T${time}${fraction}Z`)
  // `Date` would roll 30 February over into March.
  if (!date || !new Date(wall).toJSON()?.startsWith(date)) return undefined

  // The offset at the first guess can be that of the other side of a clock change.
  const offset = suffix ? readOffset(suffix) : offsetAt(zone, wall - offsetAt(zone, wall))
  return new Date(wall - offset).toJSON() ?? undefined
}

/** Reads a time. One that names no zone is on the server's wall clock. */
export const instant: Reader<string, string> = (input, { client: { serverTimeZone: zone } }) =>
  toInstant(input, zone) ?? refuse(`a time (serverTimeZone is "${zone}")`)

/** An instant as the wall clock of `zone` shows it, or `undefined` if it can't be read. */
export function toWallClock(time: string, zone: string): string | undefined {
  const utc = Date.parse(time)
  return new Date(utc + offsetAt(zone, utc)).toJSON()?.slice(0, 19).replace('T', ' ')
}

const formats = new Map<string, Intl.DateTimeFormat>()

function offsetAt(timeZone: string, utc: number): number {
  if (/^(UTC|GMT)?[+-]/.test(timeZone)) return readOffset(timeZone)
  try {
    const format =
      formats.get(timeZone) ??
      new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' })
    formats.set(timeZone, format)
    return readOffset(format.format(utc))
  } catch {
    return Number.NaN
  }
}

function readOffset(text: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d?):?(\d\d)?/.exec(text) ?? []
  return (sign === '-' ? -60_000 : 60_000) * (Number(hours) * 60 + Number(minutes))
}
