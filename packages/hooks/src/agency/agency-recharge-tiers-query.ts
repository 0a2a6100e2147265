import { type AgencyTier, type CasinoClient, listAgencyRechargeTiers } from '@casino/sdk'
import {
  type CasinoQueryOptions,
  memberQuery,
  unaffectedByMoney,
} from '../queries/query-options.js'

/** Options for what subordinates' deposits earn. */
export function agencyRechargeTiersQuery(client: CasinoClient): CasinoQueryOptions<AgencyTier[]> {
  return memberQuery(
    client,
    ['agencyRechargeTiers'],
    ({ signal }) => listAgencyRechargeTiers(client, { signal }),
    unaffectedByMoney,
  )
}
