'use client'

import type { Notice } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { notificationsQuery } from './notifications-query.js'

/** The messages to this member. */
export function useNotifications<Selected = Notice[]>({
  query,
}: QueryParameter<Notice[], Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery(notificationsQuery, query)
}
