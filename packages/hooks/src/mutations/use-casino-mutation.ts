'use client'

import type { CasinoError } from '@casino/sdk'
import { type MutationStatus, useQueryClient } from '@tanstack/react-query'
import { useCallback, useState, useSyncExternalStore } from 'react'
import { useSession } from '../auth/use-session.js'
import { useCasinoClient } from '../provider/context.js'
import { useLatest } from '../provider/use-latest.js'
import { findRun, type MutationDefinition, startMutation } from './start-mutation.js'
import type { WithoutSecrets } from './without-secrets.js'

/** Each runs once a submit, and not at all if the member has changed meanwhile. */
export type MutationCallbacks<Result> = {
  onSuccess?(result: Result): void
  onError?(error: CasinoError): void
}

/** The parameter that every mutation hook takes. */
export type MutationParameter<Result> = { mutation?: MutationCallbacks<Result> }

/** What every mutation hook gives. It reads like TanStack Query's result. */
export type CasinoMutationResult<Parameters, Result> = {
  /** Submits. An identical submit that is still in flight is joined, not sent again. */
  mutate(parameters: Parameters): void
  mutateAsync(parameters: Parameters): Promise<Result>
  reset(): void
  status: MutationStatus
  isIdle: boolean
  isPending: boolean
  isSuccess: boolean
  isError: boolean
  data: Result | undefined
  error: CasinoError | null
  /** The last parameters, without passwords. */
  variables: WithoutSecrets<Parameters> | undefined
}

/** The one way that this package changes anything: no retry, no offline queue, no kept secret. */
export function useCasinoMutation<Parameters, Result>(
  definition: MutationDefinition<Parameters, Result>,
  callbacks?: MutationCallbacks<Result>,
): CasinoMutationResult<Parameters, Result> {
  const client = useCasinoClient()
  const queryClient = useQueryClient()
  const latest = useLatest({ client, definition, callbacks })
  // A remount takes over a money call in flight, so that it shows as pending and not as a new form.
  const [run, setRun] = useState(() =>
    definition.effect === 'money' ? findRun(client, definition) : undefined,
  )

  useSession()
  const subscribe = useCallback(
    (listener: () => void) => (run ? queryClient.getMutationCache().subscribe(listener) : () => {}),
    [queryClient, run],
  )
  const getState = () => (run?.isCurrent() ? run.mutation.state : undefined)
  const state = useSyncExternalStore(subscribe, getState, getState)

  const mutateAsync = useCallback(
    (parameters: Parameters): Promise<Result> => {
      const { client, definition } = latest.current
      const joined = findRun(client, definition, [parameters])
      const next = joined ?? startMutation(queryClient, client, definition, parameters)
      setRun(next)
      // Called outside the mutation, so that a callback that throws can't turn success into failure.
      if (!joined) {
        next.promise.then(
          (result) => next.isCurrent() && latest.current.callbacks?.onSuccess?.(result),
          (error: CasinoError) => next.isCurrent() && latest.current.callbacks?.onError?.(error),
        )
      }
      return next.promise
    },
    [latest, queryClient],
  )
  const mutate = useCallback(
    (parameters: Parameters) => void mutateAsync(parameters).catch(() => {}),
    [mutateAsync],
  )
  const reset = useCallback(() => setRun(undefined), [])

  const status = state?.status ?? 'idle'
  return {
    mutate,
    mutateAsync,
    reset,
    status,
    isIdle: status === 'idle',
    isPending: status === 'pending',
    isSuccess: status === 'success',
    isError: status === 'error',
    data: state?.data,
    error: state?.error ?? null,
    variables: state?.variables,
  }
}
