'use client'

import type { SiteLanguage, SiteParameters } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { languagesQuery } from './languages-query.js'

/** The languages that the back end offers. */
export function useLanguages<Selected = SiteLanguage[]>({
  query,
  ...parameters
}: Omit<SiteParameters, 'signal'> &
  QueryParameter<SiteLanguage[], Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery((client) => languagesQuery(client, parameters), query)
}
