'use client'

import type { CasinoError } from '@casino/sdk'
import { type MutationStatus, useQueryClient } from '@tanstack/react-query'
import { useCallback, useEffect, useRef, useState, useSyncExternalStore } from 'react'
import { useSession } from '../auth/use-session.js'
import { useCasinoClient } from '../provider/context.js'
import { noSubscription } from '../provider/store.js'
import { useLatest } from '../provider/use-latest.js'
import type { MutationDefinition } from './definition.js'
import { findIntent, type Intent, submit } from './intent.js'
import { type MutateOptions, type MutationOptions, tellOutcome } from './mutation-options.js'
import type { WithoutSecrets } from './without-secrets.js'

/** Under this key a form finds the intent that a mutation shows. It is not for apps. */
export const shownIntent: unique symbol = Symbol()

/** What every mutation hook gives. It reads like TanStack Query's result. */
export type CasinoMutationResult<Parameters, Result> = {
  /**
   * Submits. An identical submit that is still in flight is joined, not sent again. `callbacks` run
   * after the hook's, if this is its latest submit and it is still mounted.
   */
  mutate(parameters: Parameters, callbacks?: MutateOptions<Result, Parameters>): void
  mutateAsync(
    parameters: Parameters,
    callbacks?: MutateOptions<Result, Parameters>,
  ): Promise<Result>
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

/** The one way that this package changes anything. It submits an intent, and shows how that stands. */
export function useCasinoMutation<Parameters, Result>(
  definition: MutationDefinition<Parameters, Result>,
  options?: MutationOptions<NoInfer<Result>, NoInfer<Parameters>>,
): CasinoMutationResult<Parameters, Result> {
  const client = useCasinoClient()
  const queryClient = useQueryClient()
  const latest = useLatest({ client, definition, options })
  // A remount takes over a money call in flight, so that it shows as pending and not as a new form.
  const [intent, setIntent] = useState(() =>
    definition.effect === 'money' ? findIntent(client, definition) : undefined,
  )

  useSession()
  const getState = () => (intent?.isCurrent() ? intent.state.get() : undefined)
  const state = useSyncExternalStore(intent?.state.subscribe ?? noSubscription, getState, getState)

  const lastCall = useRef<object>(undefined)
  const isMounted = useRef(true)
  useEffect(() => {
    isMounted.current = true
    return () => {
      isMounted.current = false
    }
  }, [])

  const mutateAsync = useCallback(
    (parameters: Parameters, callbacks?: MutateOptions<Result, Parameters>): Promise<Result> => {
      const { client, definition, options } = latest.current
      const meta = options?.meta ?? definition.meta
      const { intent, isNew } = submit(queryClient, client, { ...definition, meta }, parameters)
      setIntent(intent)
      const call = {}
      lastCall.current = call
      if (isNew) tellOutcome(intent, () => latest.current.options)
      tellOutcome(intent, () => isMounted.current && lastCall.current === call && callbacks)
      return intent.promise
    },
    [latest, queryClient],
  )
  const mutate = useCallback<CasinoMutationResult<Parameters, Result>['mutate']>(
    (parameters, callbacks) => void mutateAsync(parameters, callbacks).catch(() => {}),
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
