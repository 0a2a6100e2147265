import { withMember } from '../auth/with-member.js'
import { call } from '../client/call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { ActionOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { usableList } from '../wire/list.js'
import { type Game, game } from './game.js'

/** Lists the member's favourite games. */
export async function listFavoriteGames(
  client: CasinoClient,
  { signal }: ActionOptions = {},
): Promise<Game[]> {
  return withMember(client, ({ id, account }) =>
    call(client, operations.listFavoriteGames, {
      fields: { member_id: id, name: account },
      reply: usableList(game),
      signal,
    }),
  )
}
