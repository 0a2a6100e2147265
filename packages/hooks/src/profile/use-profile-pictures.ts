'use client'

import type { ProfilePictures } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { profilePicturesQuery } from './profile-pictures-query.js'

/** The pictures that a member can pick. */
export function useProfilePictures<Selected = ProfilePictures>({
  query,
}: QueryParameter<ProfilePictures, Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery(profilePicturesQuery, query)
}
