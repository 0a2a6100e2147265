import type { CasinoClient } from '@casino/sdk'
import type { QueryKey } from '@tanstack/react-query'
import { nameOf, type QueryReference } from './query-names.js'

/**
 * A key for filters, as in `invalidateQueries`. It matches a query whatever its parameters and
 * language or, without `query`, all of this back end's. One query's exact key is in its options.
 */
export function casinoQueryKey({ baseUrl: api }: CasinoClient, query?: QueryReference): QueryKey {
  return query ? ['casino', { api }, nameOf(query)] : ['casino', { api }]
}
