import type { CasinoClient } from '../client/create-casino-client.js'
import * as operations from '../generated/operations.js'
import { changeFavorite, type FavoriteGameParameters } from './favorite.js'

/** Adds a game to the member's favourites. */
export async function addFavoriteGame(
  client: CasinoClient,
  parameters: FavoriteGameParameters,
): Promise<void> {
  return changeFavorite(client, operations.addFavoriteGame, parameters)
}
