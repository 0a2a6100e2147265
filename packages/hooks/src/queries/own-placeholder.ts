import type { QueryKey } from '@tanstack/react-query'
import { scopeOf } from './query-key.js'

type Placeholder<Data, Query> = (previous: Data | undefined, query?: Query) => Data | undefined

/** Keeps a `placeholderData` function from seeing the data of any sign-in but that of `queryKey`. */
export function ownPlaceholder<Data, Query extends { queryKey: QueryKey }>(
  queryKey: QueryKey,
  placeholder: Placeholder<Data, Query>,
): Placeholder<Data, Query> {
  const own = scopeOf(queryKey)?.member
  return (previous, query) => {
    const owner = query && scopeOf(query.queryKey)?.member
    const foreign = owner && (owner.client !== own?.client || owner.epoch !== own.epoch)
    return foreign ? placeholder(undefined) : placeholder(previous, query)
  }
}
