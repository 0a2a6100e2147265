'use client'

import type { Game } from '@casino/sdk'
import { useCallback, useSyncExternalStore } from 'react'
import { useCasinoClient } from '../provider/context.js'
import {
  type CasinoQueryResult,
  type QueryOverrides,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { applyChange, favoriteChangesOf, noChanges } from './favorite-changes.js'
import { favoriteGamesQuery } from './favorite-games-query.js'

/** The member's favourite games, with the changes that are still on their way. */
export function useFavoriteGames({
  query,
}: {
  query?: Omit<QueryOverrides<Game[]>, 'select'>
} = {}): CasinoQueryResult<Game[]> {
  const store = favoriteChangesOf(useCasinoClient().session)
  const changes = useSyncExternalStore(store.subscribe, store.get, () => noChanges)
  const select = useCallback((games: Game[]) => changes.reduce(applyChange, games), [changes])
  return useCasinoQuery(favoriteGamesQuery, { ...query, select })
}
