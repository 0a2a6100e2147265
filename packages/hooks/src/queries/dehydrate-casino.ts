import type { CasinoClient } from '@casino/sdk'
import { type DehydratedState, dehydrate, type QueryClient } from '@tanstack/react-query'
import { memberMark, scopeOf } from './query-key.js'

/** What a server hands to `CasinoHydrationBoundary`. It is JSON, and holds no token. */
export type CasinoState = {
  /** The sign-in that the member's queries belong to. */
  signInId: string | undefined
  queries: DehydratedState['queries']
}

/**
 * What `client` has prefetched: public data, and that of its own sign-in. A member's data is
 * personal, so a page that carries it must not be cached for anyone else.
 */
export function dehydrateCasino(
  queryClient: QueryClient,
  { baseUrl, session }: CasinoClient,
): CasinoState {
  const own = memberMark(session)
  const { queries } = dehydrate(queryClient, {
    shouldDehydrateQuery({ queryKey, state }) {
      const { api, member = own } = scopeOf(queryKey) ?? {}
      const isOwn = api === baseUrl && member.client === own.client && member.epoch === own.epoch
      return isOwn && state.status === 'success'
    },
  })
  return { signInId: session.getSignInId(), queries }
}
