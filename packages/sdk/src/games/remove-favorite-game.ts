import type { CasinoClient } from '../client/create-casino-client.js'
import * as operations from '../generated/operations.js'
import { changeFavorite, type FavoriteGameParameters } from './favorite.js'

/** Removes a game from the member's favourites. */
export async function removeFavoriteGame(
  client: CasinoClient,
  parameters: FavoriteGameParameters,
): Promise<void> {
  return changeFavorite(client, operations.removeFavoriteGame, parameters)
}
