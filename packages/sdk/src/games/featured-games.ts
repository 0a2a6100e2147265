import { withMember } from '../auth/with-member.js'
import { call } from '../client/call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { ActionOptions, Operation } from '../client/operation.js'
import { usableList } from '../wire/list.js'
import { type Game, game } from './game.js'

/** Fetches either of the server's selections, which it may tailor to a member. */
export async function listFeaturedGames(
  client: CasinoClient,
  operation: Operation<'listPopularGames' | 'listPromotedGames'> & { effect: 'read' },
  { signal }: ActionOptions,
): Promise<Game[]> {
  const listFor = (name?: string): Promise<Game[]> =>
    call(client, operation, { fields: { name }, reply: usableList(game), signal })
  return client.session.getSignInId()
    ? withMember(client, ({ account }) => listFor(account))
    : listFor()
}
