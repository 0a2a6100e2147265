import { type CasinoClient, listAgencySettlementRules, type SettlementRule } from '@casino/sdk'
import {
  type CasinoQueryOptions,
  memberQuery,
  unaffectedByMoney,
} from '../queries/query-options.js'

/** Options for how and when an inviter's rewards are settled. */
export function agencySettlementRulesQuery(
  client: CasinoClient,
): CasinoQueryOptions<SettlementRule[]> {
  return memberQuery(
    client,
    ['agencySettlementRules'],
    ({ signal }) => listAgencySettlementRules(client, { signal }),
    unaffectedByMoney,
  )
}
