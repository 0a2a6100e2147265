import { forwardRef, type ReactNode } from 'react'
import { Heading, UnderHeading } from '../controls/heading.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'

/** Props of `Card`. */
export type CardProps = PartProps<
  'section',
  {
    /** A heading: of the second level, unless `headingLevel` says otherwise. */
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
    <Part as="section" data-part="card" {...props} ref={ref}>
      {(title || action) && (
        <div data-part="card-header">
          {title && <Heading data-part="card-title">{title}</Heading>}
          {action}
        </div>
      )}
      {title ? <UnderHeading>{children}</UnderHeading> : children}
    </Part>
  )
})
