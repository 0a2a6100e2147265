'use client'

import type { CasinoError } from '@casino/sdk'
import { type MutationStatus, useQueryClient } from '@tanstack/react-query'
import { useCallback, useState, useSyncExternalStore } from 'react'
import { useSession } from '../auth/use-session.js'
import { useCasinoClient } from '../provider/context.js'
import { useLatest } from '../provider/use-latest.js'
import type { MutationDefinition } from './definition.js'
import { findIntent, type Intent, submit } from './intent.js'
import type { WithoutSecrets } from './without-secrets.js'

/** Each runs once a submit, and not at all if the member has changed meanwhile. */
export type MutationCallbacks<Result> = {
  onSuccess?(result: Result): void
  onError?(error: CasinoError): void
}

/** The parameter that every mutation hook takes. */
export type MutationParameter<Result> = { mutation?: MutationCallbacks<Result> }

/** Under this key a form finds the intent that a mutation shows. It is not for apps. */
export const shownIntent: unique symbol = Symbol()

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
  /** @internal */
  [shownIntent]?: Pick<Intent<Parameters, Result>, 'offerSuccess'>
}

const noSubscription = () => (): void => {}

/** The one way that this package changes anything. It submits an intent, and shows how that stands. */
export function useCasinoMutation<Parameters, Result>(
  definition: MutationDefinition<Parameters, Result>,
  callbacks?: MutationCallbacks<Result>,
): CasinoMutationResult<Parameters, Result> {
  const client = useCasinoClient()
  const queryClient = useQueryClient()
  const latest = useLatest({ client, definition, callbacks })
  // A remount takes over a money call in flight, so that it shows as pending and not as a new form.
  const [intent, setIntent] = useState(() =>
    definition.effect === 'money' ? findIntent(client, definition) : undefined,
  )

  useSession()
  const getState = () => (intent?.isCurrent() ? intent.state.get() : undefined)
  const state = useSyncExternalStore(intent?.state.subscribe ?? noSubscription, getState, getState)

  const mutateAsync = useCallback(
    (parameters: Parameters): Promise<Result> => {
      const { client, definition } = latest.current
      const { intent, isNew } = submit(queryClient, client, definition, parameters)
      setIntent(intent)
      // On a branch of their own, so that a callback that throws can't turn success into failure.
      if (isNew) {
        intent.promise.then(
          (result) => intent.isCurrent() && latest.current.callbacks?.onSuccess?.(result),
          (error: CasinoError) => intent.isCurrent() && latest.current.callbacks?.onError?.(error),
        )
      }
      return intent.promise
    },
    [latest, queryClient],
  )
  const mutate = useCallback(
    (parameters: Parameters) => void mutateAsync(parameters).catch(() => {}),
    [mutateAsync],
  )
  const reset = useCallback(() => setIntent(undefined), [])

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
    variables: state && intent?.variables,
    [shownIntent]: intent,
  }
}
