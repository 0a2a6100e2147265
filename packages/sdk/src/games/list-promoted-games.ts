import type { CasinoClient } from '../client/create-casino-client.js'
import type { ActionOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { listFeaturedGames } from './featured-games.js'
import type { Game } from './game.js'

/** Lists the games that the operator features, for a member or a visitor. */
export async function listPromotedGames(
  client: CasinoClient,
  options: ActionOptions = {},
): Promise<Game[]> {
  return listFeaturedGames(client, operations.listPromotedGames, options)
}
