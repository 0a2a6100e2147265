import type { ViewedQuery } from '../feedback/query-view.js'

/** `main`, held back until `needed` has loaded too. A failure of either shows, and is retried. */
export function joinQueries<Data>(
  main: ViewedQuery<Data>,
  needed: ViewedQuery<unknown>,
): ViewedQuery<Data> {
  const absent = [main, needed].filter(({ data }) => data === undefined)
  const wanting = absent.length > 0 ? absent : [main, needed].filter(({ error }) => error)
  return {
    data: absent.length === 0 ? main.data : undefined,
    error: wanting.find(({ error }) => error)?.error,
    isFetching: wanting.some(({ isFetching }) => isFetching),
    refetch: () => wanting.map((query) => query.refetch()),
  }
}
