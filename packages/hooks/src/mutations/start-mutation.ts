import { type CasinoClient, CasinoError, isCasinoError } from '@casino/sdk'
import { type Mutation, onlineManager, type QueryClient } from '@tanstack/react-query'
import { perSession } from '../provider/per-session.js'
import { reloadMemberQueries } from '../queries/reload.js'
import { followSignIn } from './follow-sign-in.js'
import { type WithoutSecrets, withoutSecrets } from './without-secrets.js'

/** Describes a mutation once, for the hook and the form hook that run it. */
export type MutationDefinition<Parameters, Result> = {
  name: string
  /** The contract's `x-effect`. After `money`, every member query that it affects reloads. */
  effect: 'write' | 'money'
  action(client: CasinoClient, parameters: Parameters): Promise<Result>
  /** The names of further member queries that it makes stale. */
  reloads?: readonly string[]
  /** `false` reports success at once. By default it first gives the reloads a moment to arrive. */
  waitsForReload?: boolean
  /** For sign-in and sign-out, whose result belongs to the epoch that they start. */
  changesSignIn?: boolean
}

/** One submit, from its start to its end. */
export type Run<Parameters, Result> = {
  readonly name: string
  readonly mutation: Mutation<Result, CasinoError, WithoutSecrets<Parameters>>
  readonly promise: Promise<Result>
  /** Whether the sign-in that it belongs to is still the present one. */
  isCurrent(): boolean
}

const RELOAD_WAIT_MS = 1500
const DOUBLE_CLICK_MS = 500

const runsInFlight = perSession(() => new Map<string, Run<unknown, unknown>>())

/** This sign-in's unfinished run of a mutation: with these parameters, if any are given. */
export function findRun<Parameters, Result>(
  { session }: CasinoClient,
  { name }: MutationDefinition<Parameters, Result>,
  parameters?: [Parameters],
): Run<Parameters, Result> | undefined {
  const runs = runsInFlight(session)
  const run = parameters
    ? runs.get(JSON.stringify([name, session.getEpoch(), ...parameters]))
    : [...runs.values()].find((other) => other.name === name && other.isCurrent())
  // Runs of one name come from one definition, and so have its types.
  return run as Run<Parameters, Result> | undefined
}

/** Starts a mutation in the QueryClient's cache, with the money rules pinned over its defaults. */
export function startMutation<Parameters, Result>(
  queryClient: QueryClient,
  client: CasinoClient,
  definition: MutationDefinition<Parameters, Result>,
  parameters: Parameters,
): Run<Parameters, Result> {
  const { name, effect, action, reloads, waitsForReload = true, changesSignIn } = definition
  const { session } = client
  const cache = queryClient.getMutationCache()
  const money = effect === 'money'
  const epoch = session.getEpoch()
  const key = JSON.stringify([name, epoch, parameters])
  const owner = changesSignIn ? followSignIn(session) : undefined
  const isCurrent = (): boolean => session.getEpoch() === (owner?.epoch ?? epoch)
  const runs = runsInFlight(session)

  async function mutationFn(): Promise<Result> {
    if (session.getEpoch() !== epoch) throw new CasinoError('unauthenticated', { operation: name })
    if (money && !onlineManager.isOnline()) throw new CasinoError('offline', { operation: name })
    const reload = (): Promise<void> =>
      reloadMemberQueries(queryClient, client, { names: reloads, money })
    // A server can answer between the two clicks of a double click. The second must still join.
    const secondClick = money && new Promise((resolve) => setTimeout(resolve, DOUBLE_CLICK_MS))
    try {
      const result = await action(client, parameters)
      const reloaded = reload()
      if (waitsForReload && isCurrent()) await atMost(RELOAD_WAIT_MS, reloaded)
      return result
    } catch (error) {
      // A refusal often means that the screen was out of date; an unclear end, that it may be.
      if (!isCasinoError(error, 'offline', 'validation', 'rate-limited')) void reload()
      throw error
    } finally {
      await secondClick
    }
  }

  const mutation = cache.build<Result, CasinoError, WithoutSecrets<Parameters>, unknown>(
    queryClient,
    {
      mutationKey: ['casino', name],
      mutationFn,
      retry: false,
      networkMode: 'always',
      scope: undefined,
      gcTime: Number.POSITIVE_INFINITY,
    },
  )
  const promise = mutation.execute(withoutSecrets(parameters)).finally(() => {
    runs.delete(key)
    owner?.stop()
    // Its result is the member's own, so it doesn't stay behind in a cache that outlives them.
    for (const cached of cache.getAll()) {
      if (cached.mutationId === mutation.mutationId) cache.remove(cached)
    }
  })
  const run = { name, mutation, promise, isCurrent }
  runs.set(key, run as Run<unknown, unknown>)
  return run
}

function atMost(ms: number, work: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms)
    work.finally(() => {
      clearTimeout(timer)
      resolve()
    })
  })
}
