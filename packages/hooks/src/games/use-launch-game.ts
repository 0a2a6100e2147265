'use client'

import { type LaunchedGame, type LaunchGameParameters, launchGame } from '@casino/sdk'
import {
  type CasinoMutationResult,
  type MutationParameter,
  useCasinoMutation,
} from '../mutations/use-casino-mutation.js'

/** Launches a game at a click. For a page that launches as it opens, see `useGameSession`. */
export function useLaunchGame({
  mutation,
}: MutationParameter<LaunchedGame> = {}): CasinoMutationResult<LaunchGameParameters, LaunchedGame> {
  return useCasinoMutation(
    { name: 'launchGame', effect: 'money', waitsForReload: false, action: launchGame },
    mutation,
  )
}
