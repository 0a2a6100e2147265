'use client'

import { type CasinoForm, type ProfileValues, useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { ChoiceField } from '../forms/choice-field.js'
import { TextField } from '../forms/text-field.js'
import { uiProfileMessages } from './messages.js'

/** Props of `ProfileFields`. */
export type ProfileFieldsProps = {
  /** What `useProfileForm` gives. */
  form: Pick<CasinoForm<ProfileValues>, 'field'>
}

/** The nickname, name, phone and gender. */
export function ProfileFields({ form }: ProfileFieldsProps): ReactElement {
  const t = useTranslate(uiProfileMessages)
  return (
    <>
      <TextField field={form.field('nickname')} label={t('ui.profile.nickname')} optional />
      <TextField field={form.field('realName')} label={t('ui.profile.real-name')} />
      <TextField field={form.field('phone')} label={t('ui.profile.phone')} />
      <ChoiceField
        field={form.field('gender')}
        label={t('ui.profile.gender')}
        layout="chips"
        choices={[
          { value: 'male', label: t('ui.profile.male') },
          { value: 'female', label: t('ui.profile.female') },
          { value: '', label: t('ui.profile.no-gender') },
        ]}
      />
    </>
  )
}
