import type { CasinoClient } from '@casino/sdk'
import { type DehydratedState, dehydrate, type QueryClient } from '@tanstack/react-query'
import { currentMemberQuery } from '../auth/current-member-query.js'
import { memberMark, scopeOf } from './query-key.js'

/** What a server hands to `CasinoHydrationBoundary`. It is JSON, and holds no token. */
export type CasinoState = {
  /** Whose the member's queries are. Without it there are none. */
  memberId: string | undefined
  queries: DehydratedState['queries']
}

/**
 * What `client` has prefetched and, if it is signed in, its member, whom this fetches if need be.
 * A member's data is personal: serve a page that carries it with `Cache-Control: no-store`.
 */
export async function dehydrateCasino(
  queryClient: QueryClient,
  client: CasinoClient,
): Promise<CasinoState> {
  const mark = memberMark(client.session)
  const current = currentMemberQuery(client)
  if (current.enabled) await queryClient.prefetchQuery(current)
  const memberId = queryClient.getQueryData(current.queryKey)?.id

  const { queries } = dehydrate(queryClient, {
    shouldDehydrateQuery({ queryKey, state }) {
      const { api, member } = scopeOf(queryKey) ?? {}
      if (api !== client.baseUrl || state.status !== 'success') return false
      if (!member) return true
      return memberId !== undefined && member.client === mark.client && member.epoch === mark.epoch
    },
  })
  return { memberId, queries }
}
