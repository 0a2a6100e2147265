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
import { TextField } from '../forms/text-field.js'
import { agencyLabels } from './messages.js'

/** Props of `SubordinateForm`. */
export type SubordinateFormProps = PartProps<'div', FormParameters<void>>

/** Puts an existing member under an inviter, by their phone number and UID. */
export const SubordinateForm = forwardRef<HTMLDivElement, SubordinateFormProps>(
  function SubordinateForm({ onSuccess, ...props }, ref) {
    const t = useTranslate(agencyLabels)
    const success = useTranslate(agencyMessages)('agency.subordinate-registered')
    const form = useSubordinateForm({ onSuccess })
    return (
      <Part as="div" data-part="subordinate-form" {...props} ref={ref}>
        <Form form={form} submitLabel={t('ui.subordinate.submit')} success={success}>
          <TextField
            field={form.field('phone')}
            label={t('ui.subordinate.phone')}
            placeholder="(11) 90000-0000"
          />
          <TextField
            field={form.field('inviteeId')}
            label={t('ui.subordinate.invitee-id')}
            hint={t('ui.subordinate.invitee-id-hint')}
          />
          <TextField field={form.field('inviteCode')} label={t('ui.subordinate.invite-code')} />
        </Form>
      </Part>
    )
  },
)
