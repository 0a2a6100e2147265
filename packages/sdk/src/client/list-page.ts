import { dialectOf } from '../adapter/dialect.js'
import { signInChanged } from '../auth/with-member.js'
import type { WirePage } from '../wire/list.js'
import { hasNextPage } from '../wire/paging-facts.js'
import type { Reader } from '../wire/reader.js'
import { exchange } from './call.js'
import type { CasinoClient } from './create-casino-client.js'
import { observed } from './observe.js'
import type { Operation, OperationId, WireRequest } from './operation.js'
import { perSignIn } from './per-sign-in.js'
import type { SendOptions } from './send.js'

/** One page of a list. */
export type Page<Item> = {
  items: Item[]
  /** Counted from 1. */
  page: number
  hasMore: boolean
  /** How many items all pages hold, where the server says. */
  total?: number
}

/** What an action tells `listPage`. `totals` are a reply's sums over all of its pages. */
export type ListOptions<Id extends OperationId, Item, Totals> = SendOptions & {
  /** The filter. Its values may be those that an adapter declares, and not the contract's. */
  fields?: { [Name in keyof WireRequest<Id>]?: unknown }
  reply: Reader<WirePage<Item> & { totals?: Totals }>
  page: number
  limit: number
  /** The filter again, since a server may ignore it. */
  keep(item: Item): boolean
  /** Whether `totals` hold even if the server has ignored the filter. */
  isSummedWhole?: boolean
  /** Whether no later page can hold a row to keep. */
  isPast?(items: Item[]): boolean
}

/** Where one of our pages begins. `skip` is set once the server has ignored the filter. */
type Place = { page: number; cursor?: string; skip?: number }

const placesOf = /* @__PURE__ */ perSignIn(() => new Map<string, Place | null>())

/** The most requests for one page, and the most once it has a row to show. */
const [MAX_REQUESTS, ENOUGH_REQUESTS] = [100, 10]

/**
 * Gives a page of the rows that match a filter. That is one request where the server filters and
 * numbers its pages. Where it ignores the filter or has only cursors, its pages are walked.
 */
export async function listPage<Id extends OperationId, Item, Totals = never>(
  client: CasinoClient,
  operation: Operation<Id> & { effect: 'read' },
  { page, limit, keep, isPast, isSummedWhole, ...options }: ListOptions<Id, Item, Totals>,
): Promise<Page<Item> & { totals?: Totals }> {
  const isPaged = Object.keys(dialectOf(client, operation.id).paging ?? {}).length > 0
  const places = placesOf(client)
  const keyOf = (ours: number): string =>
    JSON.stringify([operation.id, client.language, options.fields, limit, ours])

  type Reply = WirePage<Item> & { page: number; hasMore: boolean; totals?: Totals }

  async function ask({ page: asked, cursor }: Place): Promise<Reply> {
    if (placesOf(client) !== places) throw signInChanged()
    const fields = { ...options.fields, page: asked, limit, cursor }
    const reply = await observed(client, operation, () =>
      exchange(client, operation, fields, options),
    )
    const {
      paging,
      items: { length },
    } = reply
    const page = paging.page ?? (paging.isFirst ? 1 : asked)
    // A list without paging facts is complete, unless its adapter says that it comes in pages.
    const hasMore = hasNextPage(paging, { page, limit, length }) ?? (isPaged && length === limit)
    return { ...reply, page, hasMore }
  }

  /** Gathers page `ours` from `start` on, and notes where the next begins. */
  async function gather(
    ours: number,
    start: Place,
    first: Reply,
  ): Promise<Page<Item> & { totals?: Totals }> {
    const items: Item[] = []
    let [place, reply] = [start, first]
    for (let requests = 1; ; requests++) {
      const kept = reply.items.filter(keep)
      const isWhole = place.skip === undefined && kept.length === reply.items.length
      const { skip = 0 } = place
      const end = isWhole ? kept.length : skip + limit - items.length
      items.push(...kept.slice(skip, end))

      const isLast = !reply.hasMore || isPast?.(reply.items)
      const following = {
        page: place.page + 1,
        cursor: reply.paging.cursor,
        skip: isWhole ? undefined : 0,
      }
      const next = kept.length > end ? { ...place, skip: end } : isLast ? null : following
      const patience = items.length > 0 ? ENOUGH_REQUESTS : MAX_REQUESTS
      if (next === following && !isWhole && requests < patience) {
        place = following
        reply = await ask(place)
        // A server that ignores `page` as well has no more to give.
        if (reply.page === place.page) continue
      }
      places.set(keyOf(ours + 1), next)
      // A server that ignored the filter has counted and summed other rows too.
      const total = isWhole ? reply.paging.total : undefined
      const totals = isWhole || isSummedWhole ? reply.totals : undefined
      return {
        items,
        page: ours + first.page - start.page,
        hasMore: next !== null,
        ...(total !== undefined && { total }),
        ...(totals && { totals }),
      }
    }
  }

  const known = page > 1 ? places.get(keyOf(page)) : { page }
  const start = known ?? { page }
  const reply = await ask(start)
  const isUnnumbered =
    reply.paging.page === undefined && (reply.paging.cursor || reply.page !== page)
  if (known || (!isUnnumbered && reply.items.every(keep))) return gather(page, start, reply)

  // Our page isn't the server's, and where it begins is known only from the pages before.
  for (let ours = 1, place: Place | null | undefined = { page: 1 }; place; ours++) {
    const result = await gather(ours, place, await ask(place))
    if (ours === page) return result
    place = places.get(keyOf(ours + 1))
  }
  return { items: [], page, hasMore: false }
}
