import { type CasinoClient, type Game, listPopularGames } from '@casino/sdk'
import type { CasinoQueryOptions } from '../queries/query-options.js'
import { featuredGamesQuery, type Selection } from './featured-games-query.js'

/** The most played games, as a selection. */
export const popularGames: Selection = { name: 'popularGames', list: listPopularGames }

/** Options for the most played games. */
export function popularGamesQuery(client: CasinoClient): CasinoQueryOptions<Game[]> {
  return featuredGamesQuery(client, popularGames)
}
