'use client'

import { useFormat } from '@casino/hooks'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'

/** Props of `Time`. */
export type TimeProps = PartProps<'time', { value: string | undefined; dateOnly?: boolean }>

/** An ISO 8601 instant, in the player's language and zone. */
export const Time = forwardRef<HTMLTimeElement, TimeProps>(function Time(
  { value, dateOnly, ...props },
  ref,
) {
  const format = useFormat()
  return (
    <Part as="time" data-part="time" dateTime={value} {...props} ref={ref}>
      {value === undefined ? '–' : format[dateOnly ? 'date' : 'dateTime'](value)}
    </Part>
  )
})
