'use client'

import type { PaymentCategory } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { paymentCategoriesQuery } from './payment-categories-query.js'

/** The categories of payment methods. */
export function usePaymentCategories<Selected = PaymentCategory[]>({
  query,
}: QueryParameter<PaymentCategory[], Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery(paymentCategoriesQuery, query)
}
