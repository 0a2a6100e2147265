import type { MutationMeta, QueryClient } from '@tanstack/react-query'

/**
 * Shows a call in the QueryClient's mutation cache while it lasts, for devtools, `useIsMutating`
 * and the app's own callbacks. They only watch: nothing that they do can send it or change its end.
 */
export function showInCache(
  queryClient: QueryClient,
  name: string,
  {
    promise,
    variables,
    meta,
  }: { promise: Promise<unknown>; variables: unknown; meta?: MutationMeta },
): void {
  const cache = queryClient.getMutationCache()
  const mutation = cache.build(queryClient, {
    mutationKey: ['casino', name],
    ...(meta && { meta }),
    mutationFn: (_: unknown) => promise,
    retry: false,
    networkMode: 'always',
    scope: undefined,
    gcTime: Number.POSITIVE_INFINITY,
  })
  // Its result is the member's own, so it doesn't stay behind in a cache that outlives them.
  function remove(): void {
    for (const cached of cache.getAll()) {
      if (cached.mutationId === mutation.mutationId) cache.remove(cached)
    }
  }
  mutation.execute(variables).then(remove, remove)
}
