import type { Field } from '@casino/hooks'
import type { ReactNode } from 'react'

/** A field's message, under the id that its control points at. */
export function FieldError({ field }: { field: Field }): ReactNode {
  return (
    field.error && (
      <p data-part="field-error" id={field.errorId}>
        {field.error}
      </p>
    )
  )
}
