'use client'

import type { ChangePasswordParameters } from '@casino/sdk'
import type {
  CasinoForm,
  FormOptions,
  FormParameters,
  FormValues,
  WithExtra,
} from '../forms/form.js'
import type { FormDefinition } from '../forms/form-definition.js'
import type { Input } from '../forms/input.js'
import { useCasinoForm } from '../forms/use-casino-form.js'
import type { ChangePasswordValues } from './change-password-schema.js'

type Definition = Pick<
  FormDefinition<ChangePasswordValues, ChangePasswordValues, ChangePasswordParameters, void>,
  'schema' | 'mutation' | 'draft'
> & { current: Input; chosen: Input }

/** The form behind both password changes. */
export function usePasswordChangeForm<Extra extends FormValues>(
  { current, chosen, ...definition }: Definition,
  parameters: FormParameters<void> & FormOptions<ChangePasswordValues, Extra>,
): CasinoForm<WithExtra<ChangePasswordValues, Extra>> {
  return useCasinoForm(
    {
      ...definition,
      defaultValues: { currentPassword: '', newPassword: '', confirmPassword: '' },
      inputs: () => ({ currentPassword: current, newPassword: chosen, confirmPassword: chosen }),
      toParameters: ({ currentPassword, newPassword }) => ({ currentPassword, newPassword }),
    },
    parameters,
  )
}
