'use client'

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
import { useTranslate } from '../text/use-translate.js'
import { profileMessages } from './messages.js'
import { type ProfileValues, profileSchema, profileValues } from './profile-schema.js'
import { useUpdateProfile } from './use-update-profile.js'

/** The form for the member's details. It starts with the present ones, and sends what changed. */
export function useProfileForm<Extra extends FormValues = NoExtra>(
  parameters: FormParameters<void> & FormOptions<ProfileValues, Extra> = {},
): CasinoForm<WithExtra<ProfileValues, Extra>> {
  const t = useTranslate(profileMessages)
  const { data: member } = useMember()
  const form = useCasinoForm(
    {
      defaultValues: profileValues(member),
      schema: () => profileSchema({ member }),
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
  return useLostReply(
    'lost-reply.update-profile',
    isKept ? { ...form, error: t('profile.not-erased') } : form,
  )
}
