import {
  type CasinoClient,
  listLanguages,
  type SiteLanguage,
  type SiteParameters,
} from '@casino/sdk'
import { type CasinoQueryOptions, publicQuery } from '../queries/query-options.js'

/** Options for the languages that the back end offers. */
export function languagesQuery(
  client: CasinoClient,
  parameters: Omit<SiteParameters, 'signal'> = {},
): CasinoQueryOptions<SiteLanguage[]> {
  return publicQuery(client, ['languages', parameters], ({ signal }) =>
    listLanguages(client, { ...parameters, signal }),
  )
}
