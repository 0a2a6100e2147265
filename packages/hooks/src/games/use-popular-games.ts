'use client'

import type { Game } from '@casino/sdk'
import type { CasinoQueryResult, QueryParameter } from '../queries/use-casino-query.js'
import { popularGames } from './popular-games-query.js'
import { useFeaturedGames } from './use-featured-games.js'

/** The most played games. */
export function usePopularGames<Selected = Game[]>({
  query,
}: QueryParameter<Game[], Selected> = {}): CasinoQueryResult<Selected> {
  return useFeaturedGames(popularGames, query)
}
