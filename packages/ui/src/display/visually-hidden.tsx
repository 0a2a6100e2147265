import { type CSSProperties, forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'

// Inline, since hiding is this component's behaviour, and must work without any stylesheet.
const hidden: CSSProperties = {
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
}

/** Text for screen readers only. */
export const VisuallyHidden = forwardRef<HTMLSpanElement, PartProps<'span'>>(
  function VisuallyHidden({ style, ...props }, ref) {
    return (
      <Part
        as="span"
        data-part="visually-hidden"
        {...props}
        style={{ ...hidden, ...style }}
        ref={ref}
      />
    )
  },
)
