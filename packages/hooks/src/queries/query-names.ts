import type { MemberQueryName } from './member-query-name.js'

export type { MemberQueryName }

/** The name of each query whose data is the same for everyone. */
export type PublicQueryName =
  | 'activityDetails'
  | 'announcements'
  | 'captcha'
  | 'games'
  | 'languages'
  | 'popularGames'
  | 'profilePictures'
  | 'promotedGames'
  | 'providers'
  | 'siteConfig'
  | 'socialLinks'
  | 'supportChannels'

/** The name of an app's own query. The prefix keeps it apart from any that the kit has, or gets. */
export type OwnQueryName = `own:${string}`

/** One of the kit's queries by its name, or one of your own as `defineQuery` gave it. */
export type QueryReference =
  MemberQueryName | PublicQueryName | { readonly queryName: OwnQueryName }

/** The name that a query has in its key. */
export function nameOf(query: QueryReference): string {
  return typeof query === 'string' ? query : query.queryName
}
