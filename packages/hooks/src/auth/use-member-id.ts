'use client'

import type { Member } from '@casino/sdk'
import type { CasinoQueryResult } from '../queries/use-casino-query.js'
import { useMember } from './use-member.js'

const select = ({ id }: Member): string => id

/** Who is signed in. Unlike the whole member, it doesn't change with the balance. */
export function useMemberId(enabled = true): CasinoQueryResult<string> {
  return useMember({ query: { select, enabled } })
}
