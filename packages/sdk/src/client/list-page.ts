import { signInChanged } from '../auth/with-member.js'
import { askPage, type ListCall, type Place, type ServerPage } from './ask-page.js'
import type { CasinoClient } from './create-casino-client.js'
import { perSignIn } from './per-sign-in.js'

/** One page of a list. */
export type Page<Item> = {
  items: Item[]
  /** Counted from 1. */
  page: number
  hasMore: boolean
  /** How many items all pages hold, where the server says. */
  total?: number
}

/** Which page of which rows is wanted. */
export type Wanted<Item> = {
  /** What tells these rows from others of the same call. An object in it, such as a signal, doesn't. */
  filter: object
  page: number
  /** The filter again, since a server may ignore it. */
  keep(item: Item): boolean
  /** Whether `totals` hold even if the server has ignored the filter. */
  isSummedWhole?: boolean
  /** Whether no later page can hold a row to keep. */
  isPast?(items: Item[]): boolean
}

/** Where one of our pages begins. `skip` is set once ours and the server's are not the same. */
type Start = Place & { skip?: number }

const placesOf = /* @__PURE__ */ perSignIn(() => new Map<string, Start | null>())

/** The most requests for one page, and the most once it has a row to show. */
const [MAX_REQUESTS, ENOUGH_REQUESTS] = [100, 10]

/**
 * Gives a page of the rows that match a filter. That is one request where the server filters and
 * numbers its pages. Where it ignores the filter or has only cursors, its pages are walked.
 */
export async function listPage<Item, Totals>(
  client: CasinoClient,
  call: ListCall<Item, Totals>,
  { filter, page, keep, isPast, isSummedWhole }: Wanted<Item>,
): Promise<Page<Item> & { totals?: Totals }> {
  const { id, limit } = call
  const places = placesOf(client)
  const terms = Object.entries(filter)
    .filter(([, value]) => /string|number|boolean/.test(typeof value))
    .sort()
  const keyOf = (ours: number): string => JSON.stringify([id, client.language, terms, limit, ours])

  function ask(place: Place): Promise<ServerPage<Item, Totals>> {
    if (placesOf(client) !== places) throw signInChanged()
    return askPage(client, call, place)
  }

  /** Gathers page `ours` from `start` on, and notes where the next begins. */
  async function gather(
    ours: number,
    start: Start,
    first: ServerPage<Item, Totals>,
  ): Promise<Page<Item> & { totals?: Totals }> {
    const items: Item[] = []
    let [place, reply] = [start, first]
    for (let requests = 1; ; requests++) {
      const kept = reply.items.filter(keep)
      const isWhole =
        place.skip === undefined && !reply.isOpen && kept.length === reply.items.length
      const { skip = 0 } = place
      const end = isWhole ? kept.length : skip + limit - items.length
      items.push(...kept.slice(skip, end))

      const following = isPast?.(reply.items) ? undefined : reply.next
      const next =
        kept.length > end
          ? { ...place, skip: end }
          : following && { ...following, skip: isWhole ? undefined : 0 }
      const patience = items.length > 0 ? ENOUGH_REQUESTS : MAX_REQUESTS
      if (next && kept.length <= end && !isWhole && requests < patience) {
        place = next
        reply = await ask(place)
        // One that ignores `page` as well has no more to give. Our next page will say so.
        if (reply.page === place.page) continue
      }
      places.set(keyOf(ours + 1), next ?? null)
      // A server that ignored the filter has counted and summed other rows too.
      const total = isWhole ? reply.paging.total : undefined
      const totals = isWhole || isSummedWhole ? reply.totals : undefined
      return {
        items,
        page: ours + first.page - start.page,
        hasMore: next !== undefined,
        ...(total !== undefined && { total }),
        ...(totals && { totals }),
      }
    }
  }

  const known = page > 1 ? places.get(keyOf(page)) : { page }
  const start = known ?? { page }
  const reply = await ask(start)
  const { paging, isOpen, items } = reply
  const isUnnumbered = paging.page === undefined && (paging.cursor || reply.page !== page)
  if (known || (!isUnnumbered && !isOpen && items.every(keep))) return gather(page, start, reply)

  // Our page isn't the server's, and where it begins is known only from the pages before.
  for (let ours = 1, place: Start | null | undefined = { page: 1 }; place; ours++) {
    const result = await gather(ours, place, await ask(place))
    if (ours === page) return result
    place = places.get(keyOf(ours + 1))
  }
  return { items: [], page, hasMore: false }
}
