import { type CasinoClient, getVip, type Vip } from '@casino/sdk'
import { type CasinoQueryOptions, memberQuery } from '../queries/query-options.js'

/** Options for the member's VIP standing and every level. */
export function vipQuery(client: CasinoClient): CasinoQueryOptions<Vip> {
  return memberQuery(client, ['vip'], ({ signal }) => getVip(client, { signal }))
}
