import { type AgencyTier, type CasinoClient, listAgencyBettingTiers } from '@casino/sdk'
import {
  type CasinoQueryOptions,
  memberQuery,
  unaffectedByMoney,
} from '../queries/query-options.js'

/** Options for what subordinates' bets earn. */
export function agencyBettingTiersQuery(client: CasinoClient): CasinoQueryOptions<AgencyTier[]> {
  return memberQuery(
    client,
    ['agencyBettingTiers'],
    ({ signal }) => listAgencyBettingTiers(client, { signal }),
    unaffectedByMoney,
  )
}
