import type { CasinoError } from '@casino/sdk'
import type { MutationMeta } from '@tanstack/react-query'
import type { Intent } from './intent.js'
import type { WithoutSecrets } from './without-secrets.js'

/** Each runs once a submit, and not at all if the member has changed meanwhile. */
export type MutationCallbacks<Result> = {
  onSuccess?(result: Result): void
  onError?(error: CasinoError): void
}

/** `MutationCallbacks` in full: each also gets the parameters, without passwords. */
export type MutateOptions<Result, Parameters> = {
  onSuccess?(result: Result, variables: WithoutSecrets<Parameters>): void
  onError?(error: CasinoError, variables: WithoutSecrets<Parameters>): void
  onSettled?(
    result: Result | undefined,
    error: CasinoError | null,
    variables: WithoutSecrets<Parameters>,
  ): void
}

/** The TanStack Query options that a caller may set. None of them can send a call again. */
export type MutationOptions<Result, Parameters> = MutateOptions<Result, Parameters> & {
  /** For the callbacks of the app's `MutationCache`. */
  meta?: MutationMeta
}

/** The parameter that every mutation hook takes. */
export type MutationParameter<Result, Parameters = never> = {
  mutation?: [Parameters] extends [never]
    ? MutationCallbacks<Result>
    : MutationOptions<Result, Parameters>
}

/** Tells an intent's outcome to the callbacks that `listener` gives by then. */
export function tellOutcome<Parameters, Result>(
  { promise, variables, isCurrent }: Intent<Parameters, Result>,
  listener: () => MutateOptions<Result, Parameters> | undefined | false,
): void {
  // On a branch of their own, so that a callback that throws can't turn success into failure.
  promise.then(
    (result) => {
      const callbacks = isCurrent() && listener()
      if (!callbacks) return
      callbacks.onSuccess?.(result, variables)
      callbacks.onSettled?.(result, null, variables)
    },
    (error: CasinoError) => {
      const callbacks = isCurrent() && listener()
      if (!callbacks) return
      callbacks.onError?.(error, variables)
      callbacks.onSettled?.(undefined, error, variables)
    },
  )
}
