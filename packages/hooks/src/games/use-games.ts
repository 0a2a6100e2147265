'use client'

import type { CasinoError } from '@casino/sdk'
import { type UseInfiniteQueryResult, useInfiniteQuery } from '@tanstack/react-query'
import { useCasinoClient } from '../provider/context.js'
import { useRestingOptions } from '../queries/use-resting-options.js'
import {
  type GameList,
  type GamesParameters,
  type GamesQueryOptions,
  gamesQuery,
} from './games-query.js'

/** Parameters of `useGames`. */
export type UseGamesParameters = GamesParameters & {
  query?: Omit<
    GamesQueryOptions,
    'queryKey' | 'queryFn' | 'initialPageParam' | 'getNextPageParam' | 'select'
  >
}

/** TanStack Query's infinite result, whose `data` holds all pages as one list. */
export type GamesResult = UseInfiniteQueryResult<GameList, CasinoError>

/**
 * Games by category, tag and provider; `fetchNextPage` adds more. A phone may get thousands in
 * one reply, so render only those in view.
 */
export function useGames({ query, ...parameters }: UseGamesParameters = {}): GamesResult {
  return useInfiniteQuery(
    useRestingOptions({ ...gamesQuery(useCasinoClient(), parameters), ...query }),
  )
}
