'use client'

import type { Member } from '@casino/sdk'
import { useMember } from '../auth/use-member.js'
import type { CasinoQueryResult, QueryOverrides } from '../queries/use-casino-query.js'

const select = ({ balance }: Member): number => balance

/** The main balance in centavos. A visitor has no data, which is not the same as zero. */
export function useBalance({
  query,
}: {
  query?: Omit<QueryOverrides<Member, number>, 'select'>
} = {}): CasinoQueryResult<number> {
  return useMember({ query: { ...query, select } })
}
