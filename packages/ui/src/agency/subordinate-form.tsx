'use client'

import {
  agencyMessages,
  type FormParameters,
  useSubordinateForm,
  useTranslate,
} from '@casino/hooks'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Form } from '../forms/form.js'
import type { OwnFormProps } from '../forms/own-form-props.js'
import { uiAgencyMessages } from './messages.js'
import { SubordinateFields } from './subordinate-fields.js'

/** Props of `SubordinateForm`. */
export type SubordinateFormProps = PartProps<
  'div',
  OwnFormProps<typeof useSubordinateForm> & FormParameters<void>
>

/** Puts an existing member under an inviter, by their phone number and UID. */
export const SubordinateForm = forwardRef<HTMLDivElement, SubordinateFormProps>(
  function SubordinateForm({ onSuccess, formOptions, fields, ...props }, ref) {
    const t = useTranslate(uiAgencyMessages)
    const success = useTranslate(agencyMessages)('agency.subordinate-registered')
    const form = useSubordinateForm({ ...formOptions, onSuccess })
    return (
      <Part as="div" data-part="subordinate-form" {...props} ref={ref}>
        <Form form={form} submitLabel={t('ui.subordinate.submit')} success={success}>
          {fields?.(form) ?? <SubordinateFields form={form} />}
        </Form>
      </Part>
    )
  },
)
