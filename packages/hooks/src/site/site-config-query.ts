import { type CasinoClient, getSiteConfig, type SiteConfig, type SiteParameters } from '@casino/sdk'
import { type CasinoQueryOptions, publicQuery } from '../queries/query-options.js'

/** Options for the site's name, logo, background and links. */
export function siteConfigQuery(
  client: CasinoClient,
  parameters: Omit<SiteParameters, 'signal'> = {},
): CasinoQueryOptions<SiteConfig> {
  return publicQuery(client, ['siteConfig', parameters], ({ signal }) =>
    getSiteConfig(client, { ...parameters, signal }),
  )
}
