'use client'

import { type Field, useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { CheckboxField } from '../forms/checkbox-field.js'
import { authFormLabels } from './form-messages.js'

/** The box that keeps a sign-in on the device, with its warning about shared ones. */
export function StaySignedInField({ field }: { field: Field }): ReactElement {
  const t = useTranslate(authFormLabels)
  const hintId = `${field.props.id}-hint`
  return (
    <div data-part="stay-signed-in">
      <CheckboxField
        field={{ ...field, props: { ...field.props, 'aria-describedby': hintId } }}
        label={t('ui.auth.stay-signed-in')}
      />
      <p data-part="field-hint" id={hintId}>
        {t('ui.auth.stay-signed-in-hint')}
      </p>
    </div>
  )
}
