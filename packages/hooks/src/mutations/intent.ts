import { type CasinoClient, CasinoError, isCasinoError } from '@casino/sdk'
import { onlineManager, type QueryClient } from '@tanstack/react-query'
import { perSignIn } from '../provider/per-sign-in.js'
import { createStore, type Store } from '../provider/store.js'
import { reloadMemberQueries } from '../queries/reload.js'
import { atMost } from './at-most.js'
import type { MutationDefinition } from './definition.js'
import { followSignIn } from './follow-sign-in.js'
import { showInCache } from './show-in-cache.js'
import { type WithoutSecrets, withoutSecrets } from './without-secrets.js'

/** How an intent stands. */
export type IntentState<Result> =
  | { status: 'pending'; data?: undefined; error?: undefined }
  | { status: 'success'; data: Result; error?: undefined }
  | { status: 'error'; data?: undefined; error: CasinoError }

/** What a player meant by one submit, from that submit to its outcome. */
export type Intent<Parameters, Result> = {
  readonly variables: WithoutSecrets<Parameters>
  readonly state: Store<IntentState<Result>>
  readonly promise: Promise<Result>
  /** Whether the sign-in that it belongs to is still the present one. */
  isCurrent(): boolean
  /**
   * Hands a success to `take`, now or when it comes, unless another has taken it: however often a
   * form is mounted or shown again, it acts on it once. Returns a function that withdraws `take`.
   */
  offerSuccess(take: (result: Result) => void): () => void
}

type Open = { name: string; identity: string; intent: Intent<unknown, unknown> }

const RELOAD_WAIT_MS = 1500
const DOUBLE_CLICK_MS = 500

/** The intents that have no outcome yet, oldest first. */
const openIntents = perSignIn(() => new Set<Open>())

/** This sign-in's latest intent of a mutation that has no outcome yet. */
export function findIntent<Parameters, Result>(
  { session }: CasinoClient,
  { name }: MutationDefinition<Parameters, Result>,
  fits: (identity: string) => boolean = () => true,
): Intent<Parameters, Result> | undefined {
  const open = [...openIntents(session)].filter((one) => one.name === name && fits(one.identity))
  // Intents of one name come from one definition, and so have its types.
  return open.at(-1)?.intent as Intent<Parameters, Result> | undefined
}

/**
 * The one place where a submit becomes a call. One that repeats an open intent joins it. Money is
 * never retried or queued offline. Writes go out in order, so that the last one asked for holds.
 */
export function submit<Parameters, Result>(
  queryClient: QueryClient,
  client: CasinoClient,
  definition: MutationDefinition<Parameters, Result>,
  parameters: Parameters,
): { intent: Intent<Parameters, Result>; isNew: boolean } {
  const { name, effect, changesSignIn } = definition
  const { session } = client
  const identity = JSON.stringify([parameters])
  const twin = findIntent(client, definition, (other) => other === identity)
  const ahead = effect === 'write' && !changesSignIn ? findIntent(client, definition) : undefined
  if (twin && (!ahead || ahead === twin)) return { intent: twin, isNew: false }

  const epoch = session.getEpoch()
  const owner = changesSignIn ? followSignIn(session) : undefined
  const isCurrent = (): boolean => session.getEpoch() === (owner?.epoch ?? epoch)
  const state = createStore<IntentState<Result>>({ status: 'pending' })
  const open = openIntents(session)

  async function run(): Promise<Result> {
    try {
      await ahead?.promise.catch(() => {})
      if (session.getEpoch() !== epoch)
        throw new CasinoError('unauthenticated', { operation: name })
      return await perform(queryClient, client, definition, parameters, isCurrent)
    } finally {
      open.delete(entry)
      owner?.stop()
    }
  }
  const promise = run()
  promise.then(
    (data) => state.set({ status: 'success', data }),
    (error: CasinoError) => state.set({ status: 'error', error }),
  )

  let isTaken = false
  function offerSuccess(take: (result: Result) => void): () => void {
    function offer(): void {
      const now = state.get()
      if (isTaken || now.status !== 'success' || !isCurrent()) return
      isTaken = true
      take(now.data)
    }
    offer()
    return state.subscribe(offer)
  }

  const intent = {
    meta: definition.meta,
    variables: withoutSecrets(parameters),
    state,
    promise,
    isCurrent,
    offerSuccess,
  }
  const entry: Open = { name, identity, intent }
  open.add(entry)
  showInCache(queryClient, name, intent)
  return { intent, isNew: true }
}

/** Makes the call, and reloads what it has changed. */
async function perform<Parameters, Result>(
  queryClient: QueryClient,
  client: CasinoClient,
  { name, effect, action, reloads, waitsForReload = true }: MutationDefinition<Parameters, Result>,
  parameters: Parameters,
  isCurrent: () => boolean,
): Promise<Result> {
  const money = effect === 'money'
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
