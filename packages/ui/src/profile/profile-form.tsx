'use client'

import { profileMessages, useProfileForm, useTranslate } from '@casino/hooks'
import { forwardRef } from 'react'
import { Part } from '../controls/part.js'
import type { PartProps } from '../controls/part-props.js'
import { Form } from '../forms/form.js'
import type { OwnFormProps } from '../forms/own-form-props.js'
import { uiProfileMessages } from './messages.js'
import { ProfileFields } from './profile-fields.js'

/** Props of `ProfileForm`. */
export type ProfileFormProps = PartProps<
  'div',
  OwnFormProps<typeof useProfileForm> & { onSuccess?(): void }
>

/** Edits the member's nickname, name, phone and gender. */
export const ProfileForm = forwardRef<HTMLDivElement, ProfileFormProps>(function ProfileForm(
  { onSuccess, formOptions, fields, ...props },
  ref,
) {
  const t = useTranslate(uiProfileMessages)
  const notice = useTranslate(profileMessages)
  const form = useProfileForm({ ...formOptions, onSuccess })
  return (
    <Part as="div" data-part="profile-form" {...props} ref={ref}>
      <Form form={form} submitLabel={t('ui.profile.save')} success={notice('profile.updated')}>
        {fields?.(form) ?? <ProfileFields form={form} />}
      </Form>
    </Part>
  )
})
