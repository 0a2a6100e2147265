'use client'

import { type Field, useTranslate } from '@casino/hooks'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { CheckboxField } from '../forms/checkbox-field.js'
import { uiAuthFormMessages } from './form-messages.js'

/** Props of `StaySignedInField`. */
export type StaySignedInFieldProps = PartProps<
  'div',
  {
    /** A login or registration form that was made with `offerStaySignedIn`. */
    form: { field(name: 'staySignedIn'): Field }
  }
>

/** The box that keeps a sign-in on the device, with its warning about shared ones. */
export const StaySignedInField = forwardRef<HTMLDivElement, StaySignedInFieldProps>(
  function StaySignedInField({ form, ...props }, ref) {
    const field = form.field('staySignedIn')
    const t = useTranslate(uiAuthFormMessages)
    const hintId = `${field.props.id}-hint`
    return (
      <Part as="div" data-part="stay-signed-in" {...props} ref={ref}>
        <CheckboxField
          field={field}
          inputProps={{ 'aria-describedby': hintId }}
          label={t('ui.auth.stay-signed-in')}
        />
        <p data-part="field-hint" id={hintId}>
          {t('ui.auth.stay-signed-in-hint')}
        </p>
      </Part>
    )
  },
)
