import type { CasinoClient } from '@casino/sdk'
import type { Query, QueryClient } from '@tanstack/react-query'
import { perSession } from '../provider/per-session.js'
import { createStore } from '../provider/store.js'
import type { MemberQueryName } from './member-query-name.js'
import { memberMark, scopeOf } from './query-key.js'

/** When money last moved, by the clock that TanStack Query dates its data with. */
export const moneyMovedAtOf = perSession(() => createStore(0))

/** Reloads the member's queries that have one of `names` and, if `money` moved, all that it affects. */
export async function reloadMemberQueries(
  queryClient: QueryClient,
  { session }: CasinoClient,
  { names = [], money = false }: { names?: readonly MemberQueryName[]; money?: boolean },
): Promise<void> {
  const { client, epoch } = memberMark(session)
  function predicate({ queryKey, meta }: Query): boolean {
    const member = scopeOf(queryKey)?.member
    if (member?.client !== client || member.epoch !== epoch) return false
    return names.some((name) => name === queryKey[2]) || (money && !meta?.unaffectedByMoney)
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
