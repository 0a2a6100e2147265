import { forwardRef, type ReactNode } from 'react'
import { flags } from '../controls/flags.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'

/** A label and its value. One whose value is `undefined` is left out. */
export type Fact = { label: string; value: ReactNode; emphasized?: boolean }

/** Props of `Facts`. */
export type FactsProps = PartProps<
  'dl',
  {
    facts: readonly Fact[]
    /** Becomes `data-layout`: rows as on a receipt, or tiles for headline figures. */
    layout?: 'rows' | 'tiles'
  }
>

/** Labelled values. */
export const Facts = forwardRef<HTMLDListElement, FactsProps>(function Facts(
  { facts, layout = 'rows', ...props },
  ref,
) {
  return (
    <Part as="dl" data-part="facts" data-layout={layout} {...props} ref={ref}>
      {facts.map(
        ({ label, value, emphasized }) =>
          value !== undefined && (
            <div data-part="fact" key={label} {...flags({ emphasized })}>
              <dt data-part="fact-label">{label}</dt>
              <dd data-part="fact-value">{value}</dd>
            </div>
          ),
      )}
    </Part>
  )
})
