/** A minute, in milliseconds. */
export const MINUTE = 60_000
/** An hour, in milliseconds. */
export const HOUR = 60 * MINUTE
/** A day, in milliseconds. */
export const DAY = 24 * HOUR

// São Paulo has kept UTC−3 all year since 2019.
const OFFSET = -3 * HOUR

/** The calendar periods that a limit can cover. */
export const PERIODS = ['day', 'week', 'month'] as const

/** A calendar period in São Paulo. Weeks start on Monday. */
export type Period = (typeof PERIODS)[number]

/** The instant at which the period that holds `at` began. */
export function startOf(period: Period, at: number): number {
  const wall = new Date(at + OFFSET)
  const daysIn = { day: 0, week: (wall.getUTCDay() + 6) % 7, month: wall.getUTCDate() - 1 }
  return wall.setUTCHours(0, 0, 0, 0) - daysIn[period] * DAY - OFFSET
}

/** The instant at which the next period begins. */
export function endOf(period: Period, at: number): number {
  return startOf(period, startOf(period, at) + { day: 1, week: 7, month: 31 }[period] * DAY)
}

/** An instant on São Paulo's wall clock: `2026-12-01 02:30:00`. */
export function wallTime(at: number): string {
  return new Date(at + OFFSET).toISOString().slice(0, 19).replace('T', ' ')
}

/** An instant's date in São Paulo: `2026-12-01`. */
export function dateOf(at: number): string {
  return wallTime(at).slice(0, 10)
}

/** An instant as Laravel serialises it: `2026-12-01T05:30:00.000000Z`. */
export function isoTime(at: number): string {
  return new Date(at).toISOString().replace('Z', '000Z')
}

/** Reads either of the wire's time forms. Gives `NaN` for anything else. */
export function readTime(text: string): number {
  if (!/^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d/.test(text)) return Number.NaN
  const iso = text.replace(' ', 'T')
  return iso.length > 19 ? Date.parse(iso) : Date.parse(`${iso}Z`) - OFFSET
}
