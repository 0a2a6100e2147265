'use client'

import type { StartedDeposit } from '@casino/sdk'
import { useQueryClient } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import { useCasinoClient } from '../provider/context.js'
import { reloadMemberQueries } from '../queries/reload.js'
import { type CasinoQueryResult, useCasinoQuery } from '../queries/use-casino-query.js'
import { startedDepositQuery } from './started-deposit-query.js'

/** Parameters of `useStartedDeposit`. */
export type UseStartedDepositParameters = {
  /** Defaults to 3,000. */
  intervalMs?: number
  /** How long to keep asking. Defaults to five minutes. */
  forMs?: number
}

/** What `useStartedDeposit` gives. */
export type StartedDepositResult = {
  deposit: CasinoQueryResult<StartedDeposit | null>
  /** `completed` and `failed` are the record's own word. `timed-out` only means: no word yet. */
  status: 'none' | 'waiting' | 'timed-out' | 'completed' | 'failed' | undefined
  /** Asks again, for another `forMs`. */
  resume(): void
}

function isOpen(deposit: StartedDeposit | null | undefined): boolean {
  const status = deposit?.record?.status
  return deposit !== null && status !== 'completed' && status !== 'failed'
}

/** Follows the last deposit by polling the records, for a bounded time, then reloads the balance. */
export function useStartedDeposit({
  intervalMs = 3000,
  forMs = 300_000,
}: UseStartedDepositParameters = {}): StartedDepositResult {
  const client = useCasinoClient()
  const queryClient = useQueryClient()
  const [timedOut, setTimedOut] = useState(false)
  const deposit = useCasinoQuery(startedDepositQuery, {
    refetchInterval: ({ state }) => !timedOut && isOpen(state.data) && intervalMs,
  })

  useEffect(() => {
    if (timedOut) return
    const timer = setTimeout(() => setTimedOut(true), forMs)
    return () => clearTimeout(timer)
  }, [timedOut, forMs])

  const settled = deposit.data?.record?.status
  useEffect(() => {
    if (settled === 'completed') void reloadMemberQueries(queryClient, client, { money: true })
  }, [settled, queryClient, client])

  function status(): StartedDepositResult['status'] {
    if (!deposit.data) return deposit.data === null ? 'none' : undefined
    if (settled === 'completed' || settled === 'failed') return settled
    return timedOut ? 'timed-out' : 'waiting'
  }
  function resume(): void {
    setTimedOut(false)
    void deposit.refetch()
  }
  return { deposit, status: status(), resume }
}
