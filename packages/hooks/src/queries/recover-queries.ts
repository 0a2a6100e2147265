import { type CasinoClient, isCasinoError, isUnsupported } from '@casino/sdk'
import { focusManager, onlineManager, type Query, type QueryCache } from '@tanstack/react-query'
import { type Failure, failures } from './failures.js'
import { scopeOf } from './query-key.js'
import { askedSeconds, MAX_RETRIES, mayPass, quickTriesOf } from './retry.js'

// Longer than the minute between a healthy tab's calls, which makes up for the first, short waits.
const MAX_WAIT_SECONDS = 90
const REFUSED_WAIT_SECONDS = 120
const DAY_MS = 86_400_000

const backOff = (count: number): number => Math.min(5 * 2 ** count, MAX_WAIT_SECONDS)
// The distance, so that a device's clock that is put back doesn't stretch the wait.
const msLeft = (since: number, seconds = 0): number => seconds * 1000 - Math.abs(Date.now() - since)

/**
 * Brings failed queries back. They take turns, one a wait, so an outage costs the same however much
 * a page shows; when one is back, the rest follow. Returns a function that stops it.
 */
export function recoverQueries(cache: QueryCache, { baseUrl, session }: CasinoClient): () => void {
  const quickTries = quickTriesOf(session)
  let timer: ReturnType<typeof setTimeout> | undefined
  let turns = 0
  let turnAt = 0
  let askedAt = 0

  // A `Retry-After` for one call starts the wait of all that were told so.
  const askedWait = ({ error, at }: Failure): number =>
    askedSeconds(error) ? msLeft(Math.max(at, askedAt), askedSeconds(error)) : -Infinity
  const ownWait = (failure: Failure): number =>
    Math.max(
      askedWait(failure),
      msLeft(failure.at, mayPass(failure.error) ? backOff(failure.count) : REFUSED_WAIT_SECONDS),
    )
  const waiting = (): [Query, Failure][] =>
    cache.getAll().flatMap((query): [Query, Failure][] => {
      const failure = failures.get(query)
      const isWanted = failure && query.state.fetchStatus === 'idle' && query.isActive()
      return isWanted && isOurs(query) && !isUnsupported(failure.error) ? [[query, failure]] : []
    })
  const isOurs = (query: Query): boolean => scopeOf(query.queryKey)?.api === baseUrl

  function ask(query: Query): void {
    quickTries.used = MAX_RETRIES
    // With its `meta`, a list asks for the page that failed, not for all before it.
    query.fetch(undefined, { meta: query.state.fetchMeta ?? undefined }).catch(() => {})
  }

  function askAll(isDue: (failure: Failure) => boolean): void {
    for (const [query, failure] of waiting()) if (isDue(failure)) ask(query)
  }

  function plan(): void {
    clearTimeout(timer)
    const [next] = waiting().sort(([, a], [, b]) => ownWait(a) - ownWait(b))
    if (!next || !focusManager.isFocused()) return
    const wait = Math.max(ownWait(next[1]), msLeft(turnAt, backOff(turns + 1)), 0)
    function takeTurn(query: Query): void {
      turns++
      turnAt = Date.now()
      ask(query)
    }
    timer = setTimeout(takeTurn, Math.min(wait, DAY_MS), next[0])
  }

  const stops = [
    cache.subscribe((event) => {
      if (event.type === 'updated' && isOurs(event.query)) {
        const { query, action } = event
        if (action.type === 'failed') quickTries.used++
        if (action.type === 'error') {
          const count = (failures.get(query)?.count ?? 0) + 1
          failures.set(query, { error: action.error, count, at: Date.now() })
          if (askedSeconds(action.error)) askedAt = Date.now()
        }
        if (action.type === 'success') {
          // A part that never failed says little about one that does, unless all had been silent.
          const isBack = failures.delete(query) || turns > 2
          if (action.manual) return
          turns = askedAt = 0
          if (isBack) askAll((failure) => askedWait(failure) <= 0)
          quickTries.used = 0
        }
      }
      plan()
    }),
    focusManager.subscribe(plan),
    // What got no reply failed on the way, so a new connection is worth a try.
    onlineManager.subscribe((isOnline) =>
      askAll(({ error }) => isOnline && isCasinoError(error, 'offline', 'network', 'timeout')),
    ),
    () => clearTimeout(timer),
  ]
  plan()
  return () => {
    for (const stop of stops) stop()
  }
}
