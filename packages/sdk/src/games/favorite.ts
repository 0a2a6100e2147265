import { withMember } from '../auth/with-member.js'
import { call } from '../client/call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { Operation, WriteOptions } from '../client/operation.js'
import { done } from '../wire/model.js'

/** Parameters of `addFavoriteGame` and `removeFavoriteGame`. */
export type FavoriteGameParameters = WriteOptions & { gameId: string }

/** Sends either change to the favourites. */
export async function changeFavorite(
  client: CasinoClient,
  operation: Operation<'addFavoriteGame' | 'removeFavoriteGame'> & { effect: 'write' },
  { gameId, signal, extra }: FavoriteGameParameters,
): Promise<void> {
  return withMember(client, ({ id }) =>
    call(client, operation, {
      fields: { game_id: gameId, member_id: id },
      reply: done,
      signal,
      extra,
    }),
  )
}
