import { type CasinoClient, listPaymentCategories, type PaymentCategory } from '@casino/sdk'
import {
  type CasinoQueryOptions,
  memberQuery,
  unaffectedByMoney,
} from '../queries/query-options.js'

/** Options for the categories of payment methods. */
export function paymentCategoriesQuery(
  client: CasinoClient,
): CasinoQueryOptions<PaymentCategory[]> {
  return memberQuery(
    client,
    ['paymentCategories'],
    ({ signal }) => listPaymentCategories(client, { signal }),
    unaffectedByMoney,
  )
}
