'use client'

import { getFieldNeeds, isOthersCpf, type PixKeyType, pixKeyTypes } from '@casino/sdk'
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
import {
  type PayoutAccountNeeds,
  type PayoutAccountValues,
  payoutAccountSchema,
} from './payout-account-schema.js'
import { useSavePayoutAccount } from './use-save-payout-account.js'

/** Parameters of `usePayoutAccountForm`. */
export type UsePayoutAccountFormParameters = FormParameters<void> & {
  /** The key types to offer; the first is chosen at the start. Defaults to all five. */
  keyTypes?: readonly PixKeyType[]
}

/** What `usePayoutAccountForm` gives. */
export type PayoutAccountForm<Extra extends FormValues = NoExtra> = CasinoForm<
  WithExtra<PayoutAccountValues, Extra>
> & {
  keyTypes: readonly PixKeyType[]
  keyType: PixKeyType | undefined
  /** The key is a CPF, but not the holder's. Warn: the money would go to someone else. */
  isOthersCpf: boolean
  /** From the adapter. Leave out a field that is `absent`. */
  needs: PayoutAccountNeeds
}

/** The form for a new Pix payout account. The key's keyboard and format follow its type. */
export function usePayoutAccountForm<Extra extends FormValues = NoExtra>({
  keyTypes = pixKeyTypes,
  ...parameters
}: UsePayoutAccountFormParameters &
  FormOptions<PayoutAccountValues, Extra> = {}): PayoutAccountForm<Extra> {
  const typeOf = ({ keyType }: PayoutAccountValues): PixKeyType | undefined =>
    keyTypes.find((type) => type === keyType)
  const needs = getFieldNeeds(useCasinoClient(), 'savePayoutAccount')
  const form = useCasinoForm(
    {
      defaultValues: { keyType: '', key: '', holderName: '', holderCpf: '', bank: '' },
      fallbacks: { keyType: keyTypes[0] },
      schema: ({ keyType }) => payoutAccountSchema({ keyType, needs }),
      inputs: (values) => ({
        key: inputs[typeOf(values) ?? 'code'],
        holderName: inputs.name,
        holderCpf: inputs.cpf,
      }),
      mutation: useSavePayoutAccount(),
      toParameters: (account) => account,
      draft: 'payoutAccount',
    },
    parameters,
  )
  const keyType = typeOf(form.values)
  const { key, holderCpf } = form.values
  const isOthers =
    keyType !== undefined && isOthersCpf({ key: { type: keyType, value: key }, holderCpf })
  return { ...form, keyTypes, keyType, isOthersCpf: isOthers, needs }
}
