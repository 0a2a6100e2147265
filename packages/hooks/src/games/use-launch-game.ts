'use client'

import { type LaunchedGame, type LaunchGameParameters, launchGame } from '@casino/sdk'
import type { MutationParameter } from '../mutations/mutation-options.js'
import { type CasinoMutationResult, useCasinoMutation } from '../mutations/use-casino-mutation.js'

/** Launches a game at a click. For a page that launches as it opens, see `useGameSession`. */
export function useLaunchGame({
  mutation,
}: MutationParameter<LaunchedGame, LaunchGameParameters> = {}): CasinoMutationResult<
  LaunchGameParameters,
  LaunchedGame
> {
  return useCasinoMutation(
    { name: 'launchGame', effect: 'money', waitsForReload: false, action: launchGame },
    mutation,
  )
}
