'use client'

import { useFormat } from '@casino/hooks'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'

/** Props of `Amount`. */
export type AmountProps = PartProps<
  'span',
  {
    /** Centavos. An amount that isn't known shows as a dash, never as zero. */
    value: number | undefined
    /** For a gain or a loss: shows the sign, and sets `data-sign`. */
    signed?: boolean
  }
>

/** An amount in reais, in the player's language. */
export const Amount = forwardRef<HTMLSpanElement, AmountProps>(function Amount(
  { value, signed = false, ...props },
  ref,
) {
  const format = useFormat()
  const sign = signed && value ? (value > 0 ? 'positive' : 'negative') : undefined
  return (
    <Part as="span" data-part="amount" data-sign={sign} translate="no" {...props} ref={ref}>
      {value === undefined ? '–' : format.amount(value, { sign: signed })}
    </Part>
  )
})
