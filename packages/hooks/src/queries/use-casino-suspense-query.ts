'use client'

import type { CasinoClient, CasinoError } from '@casino/sdk'
import { type UseSuspenseQueryResult, useSuspenseQuery } from '@tanstack/react-query'
import { useSession } from '../auth/use-session.js'
import { useCasinoClient } from '../provider/context.js'
import { type CasinoQueryKey, scopeOf } from './query-key.js'
import type { CasinoQueryOptions } from './query-options.js'

/**
 * `useSuspenseQuery` for a page that visitors see too. Without a member (for a visitor, or on a
 * server that knows none) a member's query makes no call, and its `data` is `null` at once.
 */
export function useCasinoSuspenseQuery<Data>(
  getOptions: (client: CasinoClient) => CasinoQueryOptions<Data>,
): UseSuspenseQueryResult<Data | null, CasinoError> {
  const { status } = useSession()
  const own = getOptions(useCasinoClient())
  const queryKey: CasinoQueryKey = own.queryKey
  const nobody = { queryKey: [...queryKey, 'nobody'], queryFn: () => null, initialData: null }
  const options = status !== 'member' && scopeOf(queryKey)?.member ? nobody : own
  // Each set of options agrees with its own data, and has a key of its own.
  return useSuspenseQuery(options as CasinoQueryOptions<Data | null>)
}
