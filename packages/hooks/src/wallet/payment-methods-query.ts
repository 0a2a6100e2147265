import { type CasinoClient, listPaymentMethods, type PaymentMethod } from '@casino/sdk'
import {
  type CasinoQueryOptions,
  memberQuery,
  unaffectedByMoney,
} from '../queries/query-options.js'

/** Options for the ways to deposit. */
export function paymentMethodsQuery(client: CasinoClient): CasinoQueryOptions<PaymentMethod[]> {
  return memberQuery(
    client,
    ['paymentMethods'],
    ({ signal }) => listPaymentMethods(client, { signal }),
    unaffectedByMoney,
  )
}
