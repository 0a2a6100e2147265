'use client'

import { canClearGender, getFieldNeeds } from '@casino/sdk'
import { useLostReply } from '../auth/use-lost-reply.js'
import { useMember } from '../auth/use-member.js'
import type {
  CasinoForm,
  FormOptions,
  FormParameters,
  FormValues,
  NoExtra,
  WithExtra,
} from '../forms/form.js'
import { inputs } from '../forms/inputs.js'
import { useCasinoForm } from '../forms/use-casino-form.js'
import { useCasinoClient } from '../provider/context.js'
import { useTranslate } from '../text/use-translate.js'
import { profileMessages } from './messages.js'
import {
  type ProfileNeeds,
  type ProfileValues,
  profileSchema,
  profileValues,
} from './profile-schema.js'
import { useUpdateProfile } from './use-update-profile.js'

/** What `useProfileForm` gives. */
export type ProfileForm<Extra extends FormValues = NoExtra> = CasinoForm<
  WithExtra<ProfileValues, Extra>
> & {
  /** From the adapter. Leave out a field that is `absent`. */
  needs: ProfileNeeds
  /** False where the back end has no value for "no gender": don't offer that choice. */
  canClearGender: boolean
}

/** The form for the member's details. It starts with the present ones, and sends what changed. */
export function useProfileForm<Extra extends FormValues = NoExtra>(
  parameters: FormParameters<void> & FormOptions<ProfileValues, Extra> = {},
): ProfileForm<Extra> {
  const t = useTranslate(profileMessages)
  const client = useCasinoClient()
  const needs = getFieldNeeds(client, 'updateProfile')
  const { data: member } = useMember()
  const form = useCasinoForm(
    {
      defaultValues: profileValues(member),
      schema: () => profileSchema({ member, needs }),
      inputs: () => ({
        nickname: { autoComplete: 'nickname' },
        realName: inputs.name,
        phone: inputs.phone,
      }),
      mutation: useUpdateProfile(),
      toParameters: (changes) => changes,
      draft: 'profile',
    },
    parameters,
  )
  const isKept = form.error && form.failure?.reason === 'not-erased'
  return useLostReply('lost-reply.update-profile', {
    ...form,
    error: isKept ? t('profile.not-erased') : form.error,
    needs,
    canClearGender: canClearGender(client),
  })
}
