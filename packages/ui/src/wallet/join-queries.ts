import type { ViewedQuery } from '../feedback/query-view.js'

/** `main`, held back until `needed` has loaded too. A failure of either shows, and is retried. */
export function joinQueries<Data>(
  main: ViewedQuery<Data>,
  needed: ViewedQuery<unknown>,
): ViewedQuery<Data> {
  const absent = [main, needed].filter(({ data }) => data === undefined)
  return {
    data: absent.length === 0 ? main.data : undefined,
    error: absent.find(({ error }) => error)?.error,
    isFetching: absent.some(({ isFetching }) => isFetching),
    refetch: () => absent.map((query) => query.refetch()),
  }
}
