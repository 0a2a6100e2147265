import type { Game } from '@casino/sdk'
import type { ViewedQuery } from '../feedback/query-view.js'

/** Games as the hooks give them: a plain list, or the pages loaded so far. */
export type ViewedGames = readonly Game[] | { items: readonly Game[]; total?: number }

/** The result of any hook that lists games, such as `useGames` or `usePopularGames`. */
export type GamesQuery = ViewedQuery<ViewedGames> & {
  hasNextPage?: boolean
  isFetchNextPageError?: boolean
  fetchNextPage?(options: { cancelRefetch: boolean }): unknown
}

/** The games of either shape. */
export function gamesOf(data: ViewedGames): readonly Game[] {
  return 'items' in data ? data.items : data
}
