'use client'

import type { Game } from '@casino/sdk'
import type { CasinoQueryResult, QueryParameter } from '../queries/use-casino-query.js'
import { promotedGames } from './promoted-games-query.js'
import { useFeaturedGames } from './use-featured-games.js'

/** The games that the operator features. */
export function usePromotedGames<Selected = Game[]>({
  query,
}: QueryParameter<Game[], Selected> = {}): CasinoQueryResult<Selected> {
  return useFeaturedGames(promotedGames, query)
}
