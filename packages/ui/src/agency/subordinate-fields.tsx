'use client'

import { type CasinoForm, type SubordinateValues, useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { bindFields, type WithFieldInputProps } from '../forms/bind-fields.js'
import { TextField } from '../forms/text-field.js'
import { uiAgencyMessages } from './messages.js'

/** Props of `SubordinateFields`. */
export type SubordinateFieldsProps = WithFieldInputProps<keyof SubordinateValues> & {
  /** What `useSubordinateForm` gives. */
  form: Pick<CasinoForm<SubordinateValues>, 'field'>
}

/** The invitee’s phone and UID, and the inviter’s code. */
export function SubordinateFields({ form, inputProps }: SubordinateFieldsProps): ReactElement {
  const t = useTranslate(uiAgencyMessages)
  const bind = bindFields(form, inputProps)
  return (
    <>
      <TextField
        {...bind('phone')}
        label={t('ui.subordinate.phone')}
        placeholder="(11) 90000-0000"
      />
      <TextField
        {...bind('inviteeId')}
        label={t('ui.subordinate.invitee-id')}
        hint={t('ui.subordinate.invitee-id-hint')}
      />
      <TextField {...bind('inviteCode')} label={t('ui.subordinate.invite-code')} />
    </>
  )
}
