import { type CasinoClient, listPayoutAccounts, type PayoutAccount } from '@casino/sdk'
import {
  type CasinoQueryOptions,
  memberQuery,
  unaffectedByMoney,
} from '../queries/query-options.js'

/** Options for the member's Pix payout accounts. */
export function payoutAccountsQuery(client: CasinoClient): CasinoQueryOptions<PayoutAccount[]> {
  return memberQuery(
    client,
    ['payoutAccounts'],
    ({ signal }) => listPayoutAccounts(client, { signal }),
    unaffectedByMoney,
  )
}
