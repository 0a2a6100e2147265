'use client'

import type { CasinoClient } from '@casino/sdk'
import { HydrationBoundary, hashKey } from '@tanstack/react-query'
import { type ReactElement, type ReactNode, useMemo } from 'react'
import type { CasinoState } from '../queries/dehydrate-casino.js'
import { memberMark, scopeOf } from '../queries/query-key.js'
import { moneyMovedAtOf } from '../queries/reload.js'
import { CasinoContext, useCasinoContext } from './context.js'

/** Props of `CasinoHydrationBoundary`. */
export type CasinoHydrationBoundaryProps = { state: CasinoState; children?: ReactNode }

/**
 * Takes up what `dehydrateCasino` gave. The member's data is taken, and rendered on the server,
 * only if the provider's client has the same `getSignInId()` as the client that fetched it.
 */
export function CasinoHydrationBoundary({
  state,
  children,
}: CasinoHydrationBoundaryProps): ReactElement {
  const context = useCasinoContext()
  const { client } = context
  const [value, adopted] = useMemo(() => {
    const isMemberRendered = isOwn(client, state)
    return [
      { ...context, isMemberRendered },
      { mutations: [], queries: adopt(client, state) },
    ]
  }, [context, client, state])
  return (
    <CasinoContext.Provider value={value}>
      <HydrationBoundary state={adopted}>{children}</HydrationBoundary>
    </CasinoContext.Provider>
  )
}

function isOwn({ session }: CasinoClient, { signInId }: CasinoState): boolean {
  return signInId !== undefined && signInId === session.getSignInId()
}

/** The queries under this client's keys: a server has another mark, and often another address. */
function adopt(client: CasinoClient, state: CasinoState): CasinoState['queries'] {
  const { baseUrl: api, session } = client
  // A router may bring back a page that was rendered before the money moved.
  const takesMember = isOwn(client, state) && moneyMovedAtOf(session).get() === 0
  return state.queries.flatMap((query) => {
    const scope = scopeOf(query.queryKey)
    if (!scope || (scope.member && !takesMember)) return []
    const member = scope.member && memberMark(session)
    const queryKey = ['casino', { ...scope, api, member }, ...query.queryKey.slice(2)]
    // On a device whose clock is behind the server's, the data would never grow stale.
    const dataUpdatedAt = Math.min(query.state.dataUpdatedAt, Date.now())
    const queryHash = hashKey(queryKey)
    return { ...query, queryKey, queryHash, state: { ...query.state, dataUpdatedAt } }
  })
}
