'use client'

import type { Member } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { currentMemberQuery } from './current-member-query.js'

/** The signed-in member. A visitor has no data; use `data ?? blankMember` where one is needed. */
export function useMember<Selected = Member>({
  query,
}: QueryParameter<Member, Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery(currentMemberQuery, query)
}
