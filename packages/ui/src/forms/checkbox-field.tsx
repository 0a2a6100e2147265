'use client'

import type { Field } from '@casino/hooks'
import { forwardRef, type ReactNode } from 'react'
import { flags } from '../controls/flags.js'
import type { WithInputProps } from '../controls/input.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { useMergedProps } from '../controls/use-merged-props.js'
import { FieldError } from './field-error.js'

/** Props of `CheckboxField`. */
export type CheckboxFieldProps = PartProps<
  'div',
  WithInputProps & { field: Field; label: ReactNode }
>

/** A labelled checkbox, with its error. */
export const CheckboxField = forwardRef<HTMLDivElement, CheckboxFieldProps>(function CheckboxField(
  { field, label, inputProps, ...props },
  ref,
) {
  const input = useMergedProps(field.props, inputProps)
  return (
    <Part
      as="div"
      data-part="field"
      data-name={field.props.name}
      {...flags({ invalid: field.error })}
      {...props}
      ref={ref}
    >
      <label data-part="checkbox">
        <input data-part="checkbox-input" {...input} type="checkbox" />
        <span>{label}</span>
      </label>
      <FieldError field={field} />
    </Part>
  )
})
