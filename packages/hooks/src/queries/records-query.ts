import type { ActionOptions, CasinoClient, RecordFilter } from '@casino/sdk'
import { keepPreviousData } from '@tanstack/react-query'
import type { KitQueryName } from './query-names.js'
import { type CasinoQueryOptions, memberQuery } from './query-options.js'

/** Options for one page of a member's record list. The last page stays until the next arrives. */
export function recordsQuery<Filter extends RecordFilter, Data>(
  client: CasinoClient,
  name: KitQueryName,
  list: (client: CasinoClient, parameters: NoInfer<Filter> & ActionOptions) => Promise<Data>,
  filter: Filter,
): CasinoQueryOptions<Data> {
  return memberQuery(client, [name, filter], ({ signal }) => list(client, { ...filter, signal }), {
    placeholderData: keepPreviousData,
    staleTime: 0,
  })
}
