'use client'

import type { ChangePasswordParameters } from '@casino/sdk'
import type { CasinoForm } from '../forms/form.js'
import type { Input } from '../forms/inputs.js'
import { type FormDefinition, useCasinoForm } from '../forms/use-casino-form.js'
import type { ChangePasswordValues } from './change-password-schema.js'

type Definition = Pick<
  FormDefinition<ChangePasswordValues, ChangePasswordValues, ChangePasswordParameters, void>,
  'schema' | 'mutation' | 'draft' | 'onSuccess'
> & { current: Input; chosen: Input }

/** The form behind both password changes. */
export function usePasswordChangeForm({
  current,
  chosen,
  ...definition
}: Definition): CasinoForm<ChangePasswordValues> {
  return useCasinoForm({
    ...definition,
    defaultValues: { currentPassword: '', newPassword: '', confirmPassword: '' },
    inputs: () => ({ currentPassword: current, newPassword: chosen, confirmPassword: chosen }),
    toParameters: ({ currentPassword, newPassword }) => ({ currentPassword, newPassword }),
  })
}
