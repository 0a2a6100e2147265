import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'

/** What a message or a status means. It becomes `data-tone`. */
export type Tone = 'neutral' | 'success' | 'warning' | 'danger'

/** Props of `Badge`. */
export type BadgeProps = PartProps<'span', { tone?: Tone }>

/** A short status. */
export const Badge = forwardRef<HTMLSpanElement, BadgeProps>(function Badge(
  { tone = 'neutral', ...props },
  ref,
) {
  return <Part as="span" data-part="badge" data-tone={tone} {...props} ref={ref} />
})
