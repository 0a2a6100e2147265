'use client'

import type { PaymentMethod } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { paymentMethodsQuery } from './payment-methods-query.js'

/** The ways to deposit. */
export function usePaymentMethods<Selected = PaymentMethod[]>({
  query,
}: QueryParameter<PaymentMethod[], Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery(paymentMethodsQuery, query)
}
