import { forMember } from '../auth/with-member.js'
import type { Action } from '../client/action.js'
import { createAction } from '../client/create-action.js'
import type { Operation, WriteOptions } from '../client/operation.js'
import { done } from '../wire/model.js'

/** Parameters of `addFavoriteGame` and `removeFavoriteGame`. */
export type FavoriteGameParameters = WriteOptions & { gameId: string }

/** Defines either change to the favourites. */
export function defineFavoriteChange(
  operation: Operation<'addFavoriteGame' | 'removeFavoriteGame'>,
): Action<FavoriteGameParameters, void> {
  return forMember(
    createAction({
      ...operation,
      request: ({ gameId, member }) => ({ game_id: gameId, member_id: member.id }),
      reply: done,
    }),
  )
}
