import type { CasinoClient } from '../client/create-casino-client.js'
import type { ActionOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { listFeaturedGames } from './featured-games.js'
import type { Game } from './game.js'

/** Lists the most played games, for a member or a visitor. */
export async function listPopularGames(
  client: CasinoClient,
  options: ActionOptions = {},
): Promise<Game[]> {
  return listFeaturedGames(client, operations.listPopularGames, options)
}
