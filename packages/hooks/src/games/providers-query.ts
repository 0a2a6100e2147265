import {
  type CasinoClient,
  type GameProvider,
  type ListProvidersParameters,
  listProviders,
} from '@casino/sdk'
import { type CasinoQueryOptions, publicQuery } from '../queries/query-options.js'

/** Options for the game providers, all or those of one category. */
export function providersQuery(
  client: CasinoClient,
  parameters: Omit<ListProvidersParameters, 'signal'> = {},
): CasinoQueryOptions<GameProvider[]> {
  return publicQuery(client, ['providers', parameters], ({ signal }) =>
    listProviders(client, { ...parameters, signal }),
  )
}
