import type { CasinoClient } from '@casino/sdk'
import type { Query, QueryClient } from '@tanstack/react-query'
import { perSession } from '../provider/per-session.js'
import { createStore } from '../provider/store.js'
import { memberMark, scopeOf } from './query-key.js'
import { nameOf, type QueryReference } from './query-names.js'

/** When money last moved, by the clock that TanStack Query dates its data with. */
export const moneyMovedAtOf = perSession(() => createStore(0))

/** Reloads the queries in `names` and, if `money` moved, all of the member's that it affects. */
export async function reloadMemberQueries(
  queryClient: QueryClient,
  { baseUrl, session }: CasinoClient,
  { names = [], money = false }: { names?: readonly QueryReference[]; money?: boolean },
): Promise<void> {
  const { client, epoch } = memberMark(session)
  function predicate({ queryKey, meta }: Query): boolean {
    const { api, member } = scopeOf(queryKey) ?? {}
    const isNamed = names.some((name) => nameOf(name) === queryKey[2])
    if (!member) return isNamed && api === baseUrl
    if (member.client !== client || member.epoch !== epoch) return false
    return isNamed || (money && !meta?.unaffectedByMoney)
  }
  if (money) moneyMovedAtOf(session).set(Date.now())
  // What no one is looking at must not greet the next page that asks for it.
  queryClient.removeQueries({
    predicate: (query) => predicate(query) && !query.getObserversCount(),
  })
  // Invalidating alone would join a first load that began before the change, and show old data.
  await queryClient.cancelQueries({ predicate })
  await queryClient.invalidateQueries({ predicate })
}
