import { type CasinoClient, listVipLevels, type VipLevel } from '@casino/sdk'
import { type CasinoQueryOptions, publicQuery } from '../queries/query-options.js'

/** Options for the VIP levels, as a visitor may see them. */
export function vipLevelsQuery(client: CasinoClient): CasinoQueryOptions<VipLevel[]> {
  return publicQuery(client, ['vipLevels'], ({ signal }) => listVipLevels(client, { signal }))
}
