'use client'

import type { SupportChannel } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { supportChannelsQuery } from './support-channels-query.js'

/** The ways to reach support. */
export function useSupportChannels<Selected = SupportChannel[]>({
  query,
}: QueryParameter<SupportChannel[], Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery(supportChannelsQuery, query)
}
