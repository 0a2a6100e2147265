'use client'

import { type CreatedDeposit, formatAmount, type PaymentMethod } from '@casino/sdk'
import type { CasinoForm, FormParameters } from '../forms/form.js'
import { inputs } from '../forms/inputs.js'
import { useCasinoForm } from '../forms/use-casino-form.js'
import { useCasinoContext } from '../provider/context.js'
import type { CasinoQueryResult } from '../queries/use-casino-query.js'
import { type DepositValues, depositSchema } from './deposit-schema.js'
import { useCreateDeposit } from './use-create-deposit.js'
import { usePaymentMethods } from './use-payment-methods.js'
import { type UnsettledTransfers, useUnsettledTransfers } from './use-unsettled-transfers.js'

/** What `useDepositForm` gives. */
export type DepositForm = CasinoForm<DepositValues> & {
  methods: CasinoQueryResult<PaymentMethod[]>
  /** The chosen method; at the start, the first. */
  method: PaymentMethod | undefined
  /** Fills in an amount in centavos, as a preset button would. */
  setAmount(centavos: number): void
  /** While this holds a transfer, the form won't submit: send the player to the records. */
  unsettled: UnsettledTransfers
}

/** The deposit form. A success leaves for `payUrl`, if there is one, through the provider. */
export function useDepositForm({ onSuccess }: FormParameters<CreatedDeposit> = {}): DepositForm {
  const { client, navigate } = useCasinoContext()
  const { language } = client
  const methods = usePaymentMethods()
  const unsettled = useUnsettledTransfers({ kind: 'deposit' })
  const methodOf = (values: DepositValues): PaymentMethod | undefined =>
    methods.data?.find(({ id }) => id === values.method)

  const form = useCasinoForm({
    defaultValues: { method: '', amount: '' },
    fallbacks: { method: methods.data?.[0]?.id },
    schema: (values) => depositSchema({ method: methodOf(values), language }),
    inputs: () => ({ amount: inputs.amount }),
    mutation: useCreateDeposit(),
    toParameters: (deposit) => deposit,
    draft: 'deposit',
    blocked: !unsettled.isKnown || unsettled.transfers.length > 0,
    onSuccess(deposit) {
      onSuccess?.(deposit)
      if (deposit.payUrl) navigate(deposit.payUrl)
    },
  })
  return {
    ...form,
    methods,
    method: methodOf(form.values),
    setAmount: (centavos) =>
      form.setValue('amount', formatAmount(centavos, language, { symbol: false })),
    unsettled,
  }
}
