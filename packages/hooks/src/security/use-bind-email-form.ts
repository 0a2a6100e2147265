'use client'

import { useLostReply } from '../auth/use-lost-reply.js'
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
import { type BindEmailValues, bindEmailSchema } from './bind-email-schema.js'
import { useBindEmail } from './use-bind-email.js'

/** The form for binding an e-mail address. `useSecurityStatus` says if a check comes first. */
export function useBindEmailForm<Extra extends FormValues = NoExtra>(
  parameters: FormParameters<void> & FormOptions<BindEmailValues, Extra> = {},
): CasinoForm<WithExtra<BindEmailValues, Extra>> {
  const form = useCasinoForm(
    {
      defaultValues: { email: '' },
      schema: bindEmailSchema,
      inputs: () => ({ email: inputs.email }),
      mutation: useBindEmail(),
      toParameters: (values) => values,
      draft: 'bindEmail',
    },
    parameters,
  )
  return useLostReply('lost-reply.bind-email', form)
}
