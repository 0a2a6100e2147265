'use client'

import { hasOperation, type Protection } from '@casino/sdk'
import { useCasinoContext } from '../provider/context.js'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { protectionQuery } from './protection-query.js'

/** Whether the back end enforces limits, pauses and exclusion. If not, offer none of them. */
export function useProtectionEnabled(): boolean {
  const { client, protection } = useCasinoContext()
  return protection && hasOperation(client, 'getProtection')
}

/** The member's limits, and any pause or exclusion. Without `protection` it makes no call. */
export function useProtection<Selected = Protection>({
  query,
}: QueryParameter<Protection, Selected> = {}): CasinoQueryResult<Selected> {
  const enabled = useProtectionEnabled()
  return useCasinoQuery(protectionQuery, enabled ? query : { ...query, enabled })
}
