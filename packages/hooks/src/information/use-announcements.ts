'use client'

import type { Announcement } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { announcementsQuery } from './announcements-query.js'

/** The messages to everyone. */
export function useAnnouncements<Selected = Announcement[]>({
  query,
}: QueryParameter<Announcement[], Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery(announcementsQuery, query)
}
