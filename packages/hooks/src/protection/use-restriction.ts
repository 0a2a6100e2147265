'use client'

import type { Restriction } from '@casino/sdk'
import { useSession } from '../auth/use-session.js'
import type { SharedOverrides } from '../queries/use-casino-query.js'
import { useProtection, useProtectionEnabled } from './use-protection.js'

/** What `useRestriction` gives. */
export type RestrictionState = {
  restriction: Restriction | undefined
  /** Whether the member is paused or excluded. Then show no promotion. */
  isRestricted: boolean
  /** True until a member's first answer, or while the sign-in is `unknown`: wait for it, so that no promotion flashes by. */
  isLoading: boolean
  /** Whether the last try to read it failed. Then invite neither deposit nor play. */
  isUnreadable: boolean
}

/** Whether the member is paused or excluded. A visitor never is. */
export function useRestriction({ query }: { query?: SharedOverrides } = {}): RestrictionState {
  const { data, isLoading, isError, isFetched } = useProtection({
    query: { ...query, select: ({ restriction }) => ({ restriction }) },
  })
  // A server that doesn't know who is signed in may be rendering for a member on a break.
  const { status } = useSession()
  const mayBeMember = useProtectionEnabled() && status === 'unknown'
  const restriction = data?.restriction
  // A query without data is loading again during each new try, which must not unmount the page.
  const isUnreadable = isError || (isFetched && !data)
  return {
    restriction,
    isRestricted: restriction !== undefined,
    isLoading: mayBeMember || (isLoading && !isUnreadable),
    isUnreadable,
  }
}
