'use client'

import { type Field, useTranslate } from '@casino/hooks'
import { forwardRef } from 'react'
import type { WithInputProps } from '../controls/input.js'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { useMergedProps } from '../controls/use-merged-props.js'
import { CheckboxField } from '../forms/checkbox-field.js'
import { uiAuthMessages } from './messages.js'

/** Props of `StaySignedInField`. */
export type StaySignedInFieldProps = PartProps<
  'div',
  WithInputProps & {
    /** A login or registration form that was made with `offerStaySignedIn`. */
    form: { field(name: 'staySignedIn'): Field }
  }
>

/** The box that keeps a sign-in on the device, with its warning about shared ones. */
export const StaySignedInField = forwardRef<HTMLDivElement, StaySignedInFieldProps>(
  function StaySignedInField({ form, inputProps, ...props }, ref) {
    const field = form.field('staySignedIn')
    const t = useTranslate(uiAuthMessages)
    const hintId = `${field.props.id}-hint`
    const input = useMergedProps({ 'aria-describedby': hintId }, inputProps)
    return (
      <Part as="div" data-part="stay-signed-in" {...props} ref={ref}>
        <CheckboxField field={field} inputProps={input} label={t('ui.auth.stay-signed-in')} />
        <p data-part="field-hint" id={hintId}>
          {t('ui.auth.stay-signed-in-hint')}
        </p>
      </Part>
    )
  },
)
