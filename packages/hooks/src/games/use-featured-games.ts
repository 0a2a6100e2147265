'use client'

import type { Game } from '@casino/sdk'
import { useQueryClient } from '@tanstack/react-query'
import { useSession } from '../auth/use-session.js'
import {
  type CasinoQueryResult,
  type QueryOverrides,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { featuredGamesQuery, type Selection } from './featured-games-query.js'

/** Runs a selection's query. The visitors' list, if it is at hand, stands in for the member's. */
export function useFeaturedGames<Selected>(
  selection: Selection,
  query: QueryOverrides<Game[], Selected> | undefined,
): CasinoQueryResult<Selected> {
  const { status } = useSession()
  const queryClient = useQueryClient()
  return useCasinoQuery((client) => {
    const visitors = featuredGamesQuery(client, selection, false)
    // While hydrating, show what the server prefetched, but ask nothing until we know for whom.
    // No placeholder: an app's default of `keepPreviousData` would keep the member's list.
    if (status !== 'member') {
      return { ...visitors, enabled: status === 'visitor', placeholderData: undefined }
    }
    return {
      ...featuredGamesQuery(client, selection, true),
      placeholderData: queryClient.getQueryData(visitors.queryKey),
    }
  }, query)
}
