'use client'

import type { GameProvider, ListProvidersParameters } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { providersQuery } from './providers-query.js'
import { useDevice } from './use-device.js'

/** The game providers, all or those of one category. */
export function useProviders<Selected = GameProvider[]>({
  query,
  ...parameters
}: Omit<ListProvidersParameters, 'signal'> &
  QueryParameter<GameProvider[], Selected> = {}): CasinoQueryResult<Selected> {
  const forDevice = useDevice(parameters)
  return useCasinoQuery((client) => providersQuery(client, forDevice), query)
}
