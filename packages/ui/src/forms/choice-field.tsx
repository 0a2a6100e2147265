import type { Field } from '@casino/hooks'
import { forwardRef, type ReactNode } from 'react'
import { flags } from '../controls/flags.js'
import type { PartProps } from '../controls/part-props.js'
import { FieldError } from './field-error.js'

/** One option of a `ChoiceField`. */
export type Choice = { value: string; label: ReactNode; description?: ReactNode; icon?: ReactNode }

/** Props of `ChoiceField`. */
export type ChoiceFieldProps = PartProps<
  'fieldset',
  {
    field: Field
    label: ReactNode
    choices: readonly Choice[]
    /** Becomes `data-layout`: cards with room for a description, or a row of chips. */
    layout?: 'cards' | 'chips'
  }
>

/** A labelled group of radio buttons, with its error. */
export const ChoiceField = forwardRef<HTMLFieldSetElement, ChoiceFieldProps>(function ChoiceField(
  { field, label, choices, layout = 'cards', children, ...props },
  ref,
) {
  return (
    <fieldset
      data-part="field"
      data-name={field.props.name}
      {...flags({ invalid: field.error })}
      {...props}
      ref={ref}
    >
      <legend data-part="field-label">{label}</legend>
      <div data-part="choices" data-layout={layout}>
        {choices.map(({ value, label, description, icon }) => (
          <label
            data-part="choice"
            key={value}
            {...flags({ checked: field.props.value === value })}
          >
            <input data-part="choice-input" {...field.radio(value)} />
            {icon}
            <span data-part="choice-text">
              <span data-part="choice-label">{label}</span>
              {description && <span data-part="choice-description"> {description}</span>}
            </span>
          </label>
        ))}
      </div>
      <FieldError field={field} />
      {children}
    </fieldset>
  )
})
