import type { CasinoClient } from '@casino/sdk'
import { type QueryClient, QueryObserver } from '@tanstack/react-query'
import { currentMemberQuery } from '../auth/current-member-query.js'
import { memberMark } from './query-key.js'

/** Asks who is signed in. If it isn't `memberId`, what was taken up as theirs is dropped and loaded anew. */
export function dropIfAnotherMember(
  queryClient: QueryClient,
  client: CasinoClient,
  memberId: string | undefined,
): void {
  const { session } = client
  const member = memberMark(session)
  // It outlives the boundary, as the data does. While it waits, a failed read is tried again.
  const observer = new QueryObserver(queryClient, {
    ...currentMemberQuery(client),
    refetchOnMount: 'always',
  })
  const stops = [
    session.subscribe((event) => event !== 'rotated' && stop()),
    observer.subscribe(({ data, isStale, isFetching, isError }) => {
      if (isStale || isFetching || isError) return
      stop()
      if (data?.id === memberId) return
      void queryClient.resetQueries({
        queryKey: ['casino', { member }],
        predicate: ({ queryKey }) => queryKey[2] !== 'member',
      })
    }),
  ]
  function stop(): void {
    for (const one of stops) one()
  }
}
