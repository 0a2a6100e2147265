'use client'

import type { Restriction } from '@casino/sdk'
import type { SharedOverrides } from '../queries/use-casino-query.js'
import { useProtection } from './use-protection.js'

/** What `useRestriction` gives. */
export type RestrictionState = {
  restriction: Restriction | undefined
  /** Whether the member is paused or excluded. Then show no promotion. */
  isRestricted: boolean
  /** True until a member's first answer: wait for it, so that no promotion flashes by. */
  isLoading: boolean
  /** Whether the last try to read it failed. Then invite neither deposit nor play. */
  isUnreadable: boolean
}

/** Whether the member is paused or excluded. A visitor never is. */
export function useRestriction({ query }: { query?: SharedOverrides } = {}): RestrictionState {
  const { data, isLoading, isError, isFetched } = useProtection({
    query: { ...query, select: ({ restriction }) => ({ restriction }) },
  })
  const restriction = data?.restriction
  // A query without data is loading again during each new try, which must not unmount the page.
  const isUnreadable = isError || (isFetched && !data)
  return {
    restriction,
    isRestricted: restriction !== undefined,
    isLoading: isLoading && !isUnreadable,
    isUnreadable,
  }
}
