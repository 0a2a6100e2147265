import {
  type CasinoClient,
  type GameProvider,
  type ListProvidersParameters,
  listProviders,
} from '@casino/sdk'
import { type CasinoQueryOptions, publicQuery } from '../queries/query-options.js'
import { withDevice } from './with-device.js'

/** Options for the game providers, all or those of one category. */
export function providersQuery(
  client: CasinoClient,
  given: Omit<ListProvidersParameters, 'signal'> = {},
): CasinoQueryOptions<GameProvider[]> {
  const parameters = withDevice(given)
  return publicQuery(client, ['providers', parameters], ({ signal }) =>
    listProviders(client, { ...parameters, signal }),
  )
}
