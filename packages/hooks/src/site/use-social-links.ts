'use client'

import type { SiteParameters, SocialLink } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { socialLinksQuery } from './social-links-query.js'

/** The site's social links. */
export function useSocialLinks<Selected = SocialLink[]>({
  query,
  ...parameters
}: Omit<SiteParameters, 'signal'> &
  QueryParameter<SocialLink[], Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery((client) => socialLinksQuery(client, parameters), query)
}
