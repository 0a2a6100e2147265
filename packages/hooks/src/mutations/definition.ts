import type { CasinoClient } from '@casino/sdk'
import type { MutationMeta } from '@tanstack/react-query'
import type { QueryReference } from '../queries/query-names.js'

/** Describes a mutation once, for the hook and the form hook that run it. */
export type MutationDefinition<Parameters, Result> = {
  name: string
  /** The contract's `x-effect`. After `money`, every member query that it affects reloads. */
  effect: 'write' | 'money'
  action(client: CasinoClient, parameters: Parameters): Promise<Result>
  /** Further queries that it makes stale. */
  reloads?: readonly QueryReference[]
  /** `false` reports success at once. By default it first gives the reloads a moment to arrive. */
  waitsForReload?: boolean
  /** For the callbacks of the app's `MutationCache`. */
  meta?: MutationMeta
  /** For sign-in and sign-out, whose result belongs to the epoch that they start. */
  changesSignIn?: boolean
}
