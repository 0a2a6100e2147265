import { addFavoriteGame, type CasinoClient, type Game, removeFavoriteGame } from '@casino/sdk'
import type { QueryClient } from '@tanstack/react-query'
import { perSignIn } from '../provider/per-sign-in.js'
import { createStore } from '../provider/store.js'
import { favoriteGamesQuery } from './favorite-games-query.js'

/** What a player asked for, and the server has yet to confirm. */
export type FavoriteChange = { game: Game; isFavorite: boolean }

/** No change waits. */
export const noChanges: readonly FavoriteChange[] = []

/**
 * The changes that wait, one a game. They lie over the cached list and are not written into it, so
 * a reload can't undo one, and rolling one back can't undo another.
 */
export const favoriteChangesOf = perSignIn(() => createStore(noChanges))

/** `games` as they will be after `change`. */
export function applyChange(games: Game[], { game, isFavorite }: FavoriteChange): Game[] {
  if (!isFavorite) return games.filter(({ id }) => id !== game.id)
  return games.some(({ id }) => id === game.id) ? games : [game, ...games]
}

/** Sends a game's change. Taps that come meanwhile follow in order, so the last one wins. */
export async function sendFavoriteChange(
  queryClient: QueryClient,
  client: CasinoClient,
  gameId: string,
): Promise<void> {
  const changes = favoriteChangesOf(client.session)
  const { queryKey } = favoriteGamesQuery(client)

  async function sendUnless(sent?: boolean): Promise<void> {
    const change = changes.get().find(({ game }) => game.id === gameId)
    const sameMember = changes === favoriteChangesOf(client.session)
    if (!change || change.isFavorite === sent || !sameMember) return

    await (change.isFavorite ? addFavoriteGame : removeFavoriteGame)(client, { gameId })
    queryClient.setQueryData(queryKey, (games) => games && applyChange(games, change))
    return sendUnless(change.isFavorite)
  }

  try {
    await sendUnless()
  } finally {
    changes.set(changes.get().filter(({ game }) => game.id !== gameId))
  }
}
