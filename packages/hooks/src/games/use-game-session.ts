'use client'

import type { CasinoError, GameReference, LaunchedGame } from '@casino/sdk'
import { type MutationStatus, useQueryClient } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import { useSession } from '../auth/use-session.js'
import { useCasinoClient } from '../provider/context.js'
import { useLatest } from '../provider/use-latest.js'
import { reloadMemberQueries } from '../queries/reload.js'
import { forgetLaunch, holdLaunch } from './open-launches.js'
import { useLaunchGame } from './use-launch-game.js'

/** What `useGameSession` gives. */
export type GameSession = {
  /** `idle` for a visitor, and without a game. */
  status: MutationStatus
  data: LaunchedGame | undefined
  error: CasinoError | null
  /** Launches again after an error. Call it only when the player asks. */
  retry(): void
}

type Outcome = { key: string; data?: LaunchedGame; error?: CasinoError }

/**
 * Launches `game` when the page opens, or once its visitor has signed in. StrictMode and remounts
 * send nothing more. Leaving the page reloads balance and records, which the game has changed.
 */
export function useGameSession({ game }: { game: GameReference | undefined }): GameSession {
  const client = useCasinoClient()
  const queryClient = useQueryClient()
  const { status, epoch } = useSession()
  const { mutateAsync } = useLaunchGame()
  const latest = useLatest({ client, game, mutateAsync })
  const [attempt, setAttempt] = useState(0)
  const [ended, setEnded] = useState<Outcome>()
  const key = game && status === 'member' ? JSON.stringify([epoch, game.provider, game.code]) : ''

  useEffect(() => {
    const { client, game, mutateAsync } = latest.current
    if (!key || !game) return
    const { result, release } = holdLaunch(client.session, key, () => mutateAsync({ game }))
    let left = false
    let played = false
    result.then(
      (data) => {
        played = true
        if (!left) setEnded({ key, data })
      },
      (error: CasinoError) => left || setEnded({ key, error }),
    )
    return () => {
      left = true
      release()
      setEnded(undefined)
      if (played) void reloadMemberQueries(queryClient, client, { money: true })
    }
  }, [key, attempt, latest, queryClient])

  const { data, error }: Partial<Outcome> = ended?.key === key ? ended : {}
  return {
    status: data ? 'success' : error ? 'error' : key ? 'pending' : 'idle',
    data,
    error: error ?? null,
    retry() {
      if (!error) return
      forgetLaunch(client.session, key)
      setAttempt(attempt + 1)
    },
  }
}
