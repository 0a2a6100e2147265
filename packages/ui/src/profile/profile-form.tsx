'use client'

import { profileMessages, useProfileForm, useTranslate } from '@casino/hooks'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { ChoiceField } from '../forms/choice-field.js'
import { Form } from '../forms/form.js'
import { TextField } from '../forms/text-field.js'
import { profileLabels } from './messages.js'

/** Props of `ProfileForm`. */
export type ProfileFormProps = PartProps<'div', { onSuccess?(): void }>

/** Edits the member's nickname, name, phone and gender. */
export const ProfileForm = forwardRef<HTMLDivElement, ProfileFormProps>(function ProfileForm(
  { onSuccess, ...props },
  ref,
) {
  const t = useTranslate(profileLabels)
  const notice = useTranslate(profileMessages)
  const form = useProfileForm({ onSuccess })
  return (
    <Part as="div" data-part="profile-form" {...props} ref={ref}>
      <Form form={form} submitLabel={t('ui.profile.save')} success={notice('profile.updated')}>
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
      </Form>
    </Part>
  )
})
