import type { ActionOptions, CasinoClient, Game } from '@casino/sdk'
import {
  type CasinoQueryOptions,
  memberQuery,
  publicQuery,
  unaffectedByMoney,
} from '../queries/query-options.js'

/** A list of games that the server chooses. */
export type Selection = {
  name: 'popularGames' | 'promotedGames'
  list(client: CasinoClient, options: ActionOptions): Promise<Game[]>
}

/**
 * Options for a selection. The server may tailor it, so a member's is keyed as member data.
 * @internal
 */
export function featuredGamesQuery(
  client: CasinoClient,
  { name, list }: Selection,
  forMember: boolean = client.session.getSignInId() !== undefined,
): CasinoQueryOptions<Game[]> {
  const query = forMember ? memberQuery : publicQuery
  return query(client, [name], ({ signal }) => list(client, { signal }), {
    ...unaffectedByMoney,
    staleTime: 5 * 60_000,
    placeholderData: undefined,
  })
}
