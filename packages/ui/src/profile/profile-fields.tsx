'use client'

import { type CasinoForm, type ProfileValues, useTranslate } from '@casino/hooks'
import type { ReactElement } from 'react'
import { bindFields, type WithFieldInputProps } from '../forms/bind-fields.js'
import { ChoiceField } from '../forms/choice-field.js'
import { TextField } from '../forms/text-field.js'
import { uiProfileMessages } from './messages.js'

/** Props of `ProfileFields`. */
export type ProfileFieldsProps = WithFieldInputProps<keyof ProfileValues> & {
  /** What `useProfileForm` gives. */
  form: Pick<CasinoForm<ProfileValues>, 'field'>
}

/** The nickname, name, phone and gender. */
export function ProfileFields({ form, inputProps }: ProfileFieldsProps): ReactElement {
  const t = useTranslate(uiProfileMessages)
  const bind = bindFields(form, inputProps)
  return (
    <>
      <TextField {...bind('nickname')} label={t('ui.profile.nickname')} optional />
      <TextField {...bind('realName')} label={t('ui.profile.real-name')} />
      <TextField {...bind('phone')} label={t('ui.profile.phone')} />
      <ChoiceField
        {...bind('gender')}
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
