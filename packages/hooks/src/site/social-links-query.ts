import {
  type CasinoClient,
  listSocialLinks,
  type SiteParameters,
  type SocialLink,
} from '@casino/sdk'
import { type CasinoQueryOptions, publicQuery } from '../queries/query-options.js'

/** Options for the site's social links. */
export function socialLinksQuery(
  client: CasinoClient,
  parameters: Omit<SiteParameters, 'signal'> = {},
): CasinoQueryOptions<SocialLink[]> {
  return publicQuery(client, ['socialLinks', parameters], ({ signal }) =>
    listSocialLinks(client, { ...parameters, signal }),
  )
}
