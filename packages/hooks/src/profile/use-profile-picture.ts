'use client'

import type { ProfilePicture } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { profilePictureQuery } from './profile-picture-query.js'

/** The member's picture. It is `null` before they have picked one. */
export function useProfilePicture<Selected = ProfilePicture | null>({
  query,
}: QueryParameter<ProfilePicture | null, Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery(profilePictureQuery, query)
}
