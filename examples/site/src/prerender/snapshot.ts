import type { QueryClient, QueryKey } from '@tanstack/react-query'

/** The id of the element that holds a page's `Snapshot`, as JSON. */
export const SNAPSHOT_ID = 'casino-snapshot'

/** The catalogue that a page was rendered with. */
export type Snapshot = [QueryKey, unknown][]

/** Stands for the site's own origin in a snapshot, since a build doesn't know where it will be served. */
export const OWN_ORIGIN = 'https://site.invalid'

/** Puts a snapshot into the cache as old data, so that each list is asked for again as it shows. */
export function restoreSnapshot(queryClient: QueryClient, snapshot: Snapshot): void {
  for (const [key, data] of snapshot) queryClient.setQueryData(key, data, { updatedAt: 1 })
}
