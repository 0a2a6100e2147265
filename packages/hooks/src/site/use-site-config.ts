'use client'

import type { SiteConfig, SiteParameters } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { siteConfigQuery } from './site-config-query.js'

/** The site's name, logo, background and links. */
export function useSiteConfig<Selected = SiteConfig>({
  query,
  ...parameters
}: Omit<SiteParameters, 'signal'> &
  QueryParameter<SiteConfig, Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery((client) => siteConfigQuery(client, parameters), query)
}
