import * as z from 'zod/mini'
import type { WirePage } from './list.js'
import { count, flag, text } from './scalars.js'

/** Where a reply stands in its list. */
export type Standing = { page: number; hasMore: boolean; total?: number; cursor?: string }

/** What was asked of the server. */
export type Asked = {
  page: number
  limit: number
  /** The number of its first page, if its adapter says that it pages. */
  firstPage?: number
}

/** Reads any of Laravel's paginators. A list without paging facts is complete. */
export function readStanding({ items, facts }: WirePage<unknown>, asked: Asked): Standing {
  const number = (name: string): number | undefined => z.safeParse(count, facts[name]).data
  const nextLink = facts.next_page_url ?? facts.next
  const linked = /[?&]cursor=([^&#]+)/.exec(String(nextLink))?.[1]
  const cursor = z.safeParse(text, facts.next_cursor).data ?? linked?.replaceAll('%3D', '=')

  const numbered = number('current_page')
  // A cursor paginator numbers no page, and ignores the number that it is given.
  const isFirst = [facts.prev_page_url, facts.prev, facts.prev_cursor].includes(null)
  const unnumbered = isFirst ? 1 : asked.page
  const page = numbered === undefined ? unnumbered : numbered + 1 - (asked.firstPage ?? 1)

  const total = number('total')
  const lastPage = number('last_page') ?? number('total_pages')
  function hasMore(): boolean {
    if (lastPage !== undefined) return page < lastPage
    if (nextLink !== undefined || facts.next_cursor !== undefined)
      return Boolean(nextLink ?? cursor)
    const size = number('per_page') ?? (page === 1 ? items.length : asked.limit)
    if (total !== undefined) return items.length > 0 && page * size < total
    return asked.firstPage !== undefined && items.length === asked.limit
  }
  return { page, hasMore: z.safeParse(flag, facts.has_more).data ?? hasMore(), total, cursor }
}
