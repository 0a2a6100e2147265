'use client'

import type { Member } from '@casino/sdk'
import { useMember } from '../auth/use-member.js'
import type { CasinoQueryResult } from '../queries/use-casino-query.js'
import { useSelect, type ViewParameter } from '../queries/use-select.js'

const balanceOf = ({ balance }: Member): number => balance

/** The main balance in centavos. A visitor has no data, which is not the same as zero. */
export function useBalance<Selected>(
  parameters: ViewParameter<Member, number, Selected> & { query: { select: unknown } },
): CasinoQueryResult<Selected>
// Last, and not generic, so that `ReturnType<typeof useBalance>` holds a number.
export function useBalance(parameters?: ViewParameter<Member, number>): CasinoQueryResult<number>
export function useBalance<Selected>({
  query,
}: ViewParameter<Member, number, Selected> = {}): CasinoQueryResult<Selected> {
  return useMember({ query: { ...query, select: useSelect(balanceOf, query?.select) } })
}
