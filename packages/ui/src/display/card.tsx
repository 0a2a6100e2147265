import { forwardRef, type ReactNode } from 'react'
import type { PartProps } from '../controls/part-props.js'

/** Props of `Card`. */
export type CardProps = PartProps<
  'section',
  {
    /** A second-level heading. */
    title?: ReactNode
    /** A link or a button beside the title. */
    action?: ReactNode
  }
>

/** A section of a page. */
export const Card = forwardRef<HTMLElement, CardProps>(function Card(
  { title, action, children, ...props },
  ref,
) {
  return (
    <section data-part="card" {...props} ref={ref}>
      {(title || action) && (
        <div data-part="card-header">
          {title && <h2 data-part="card-title">{title}</h2>}
          {action}
        </div>
      )}
      {children}
    </section>
  )
})
