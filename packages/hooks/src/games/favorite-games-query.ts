import { type CasinoClient, type Game, listFavoriteGames } from '@casino/sdk'
import {
  type CasinoQueryOptions,
  memberQuery,
  unaffectedByMoney,
} from '../queries/query-options.js'

/** Options for the member's favourite games, as the server has them. */
export function favoriteGamesQuery(client: CasinoClient): CasinoQueryOptions<Game[]> {
  return memberQuery(
    client,
    ['favoriteGames'],
    ({ signal }) => listFavoriteGames(client, { signal }),
    { ...unaffectedByMoney, staleTime: 5 * 60_000 },
  )
}
