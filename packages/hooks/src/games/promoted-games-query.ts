import { type CasinoClient, type Game, listPromotedGames } from '@casino/sdk'
import type { CasinoQueryOptions } from '../queries/query-options.js'
import { featuredGamesQuery, type Selection } from './featured-games-query.js'

/** The games that the operator features, as a selection. */
export const promotedGames: Selection = { name: 'promotedGames', list: listPromotedGames }

/** Options for the games that the operator features. */
export function promotedGamesQuery(client: CasinoClient): CasinoQueryOptions<Game[]> {
  return featuredGamesQuery(client, promotedGames)
}
