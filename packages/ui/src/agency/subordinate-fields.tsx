'use client'

import { type CasinoForm, type SubordinateValues, useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { TextField } from '../forms/text-field.js'
import { uiAgencyMessages } from './messages.js'

/** Props of `SubordinateFields`. */
export type SubordinateFieldsProps = {
  /** What `useSubordinateForm` gives. */
  form: Pick<CasinoForm<SubordinateValues>, 'field'>
}

/** The invitee’s phone and UID, and the inviter’s code. */
export function SubordinateFields({ form }: SubordinateFieldsProps): ReactElement {
  const t = useTranslate(uiAgencyMessages)
  return (
    <>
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
    </>
  )
}
