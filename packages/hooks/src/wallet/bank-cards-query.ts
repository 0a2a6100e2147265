import { type BankCard, type CasinoClient, listBankCards } from '@casino/sdk'
import {
  type CasinoQueryOptions,
  memberQuery,
  unaffectedByMoney,
} from '../queries/query-options.js'

/** Options for the member's plain bank cards. */
export function bankCardsQuery(client: CasinoClient): CasinoQueryOptions<BankCard[]> {
  return memberQuery(
    client,
    ['bankCards'],
    ({ signal }) => listBankCards(client, { signal }),
    unaffectedByMoney,
  )
}
