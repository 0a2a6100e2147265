'use client'

import { type Field, useTranslate } from '@casino/hooks'
import { Eye, EyeOff } from 'lucide-react'
import { forwardRef, type ReactNode, useState } from 'react'
import { Button } from '../controls/button.js'
import { flags } from '../controls/flags.js'
import { Icon } from '../controls/icon.js'
import { Input, type WithInputProps } from '../controls/input.js'
import { uiControlMessages } from '../controls/messages.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { useMergedProps } from '../controls/use-merged-props.js'
import { FieldError } from './field-error.js'

/** Props of `TextField`. */
export type TextFieldProps = PartProps<
  'div',
  WithInputProps & {
    /** `form.field(name)` of a form hook. */
    field: Field
    label: ReactNode
    hint?: ReactNode
    placeholder?: string
    optional?: boolean
    /** Stands before the input, such as "R$". */
    prefix?: ReactNode
    /** Stands after the input. A password gets a button that reveals it. */
    suffix?: ReactNode
  }
>

/** A labelled input, with its hint and its error. */
export const TextField = forwardRef<HTMLDivElement, TextFieldProps>(function TextField(
  { field, label, hint, placeholder, optional, prefix, suffix, inputProps, children, ...props },
  ref,
) {
  const t = useTranslate(uiControlMessages)
  const [revealed, setRevealed] = useState(false)
  const { id, name, type } = field.props
  const hintId = `${id}-hint`
  const describedBy = [field.error && field.errorId, hint && hintId].filter(Boolean).join(' ')
  const input = useMergedProps(
    {
      ...field.props,
      type: revealed ? 'text' : type,
      placeholder,
      'aria-required': !optional,
      'aria-describedby': describedBy || undefined,
    },
    inputProps,
  )

  return (
    <Part
      as="div"
      data-part="field"
      data-name={name}
      {...flags({ invalid: field.error })}
      {...props}
      ref={ref}
    >
      <label data-part="field-label" htmlFor={input.id}>
        {label}
        {optional && <span data-part="field-optional"> {t('ui.optional')}</span>}
      </label>
      <div data-part="field-control">
        {prefix && <span data-part="field-prefix">{prefix}</span>}
        <Input data-part="field-input" {...input} />
        {type === 'password' && (
          <Button
            variant="icon"
            aria-label={t('ui.show-password')}
            aria-pressed={revealed}
            disabled={inputProps?.disabled}
            onClick={() => setRevealed(!revealed)}
          >
            {revealed ? <Icon name="hide" glyph={EyeOff} /> : <Icon name="show" glyph={Eye} />}
          </Button>
        )}
        {suffix}
      </div>
      <FieldError field={field} />
      {hint && (
        <p data-part="field-hint" id={hintId}>
          {hint}
        </p>
      )}
      {children}
    </Part>
  )
})
