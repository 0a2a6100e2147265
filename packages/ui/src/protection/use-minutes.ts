'use client'

import { useCasinoClient } from '@casino/hooks'

/** Gives a function that writes minutes as hours and minutes, in the player's language. */
export function useMinutes(): (minutes: number) => string {
  const { language } = useCasinoClient()
  const write = (value: number, unit: string): string =>
    value.toLocaleString(language, { style: 'unit', unit })
  return (minutes) => {
    const hours = Math.floor(minutes / 60)
    const rest = minutes % 60
    return [hours > 0 && write(hours, 'hour'), (rest > 0 || hours === 0) && write(rest, 'minute')]
      .filter(Boolean)
      .join(' ')
  }
}
