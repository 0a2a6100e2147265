'use client'

import { useLostReply } from '../auth/use-lost-reply.js'
import { useMember } from '../auth/use-member.js'
import type { CasinoForm, FormParameters } from '../forms/form.js'
import { inputs } from '../forms/inputs.js'
import { useCasinoForm } from '../forms/use-casino-form.js'
import { type ProfileValues, profileSchema, profileValues } from './profile-schema.js'
import { useUpdateProfile } from './use-update-profile.js'

/** The form for the member's details. It starts with the present ones, and sends what changed. */
export function useProfileForm({
  onSuccess,
}: FormParameters<void> = {}): CasinoForm<ProfileValues> {
  const { data: member } = useMember()
  const form = useCasinoForm({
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
    onSuccess,
  })
  return useLostReply('lost-reply.update-profile', form)
}
