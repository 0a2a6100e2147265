import * as z from 'zod/mini'
import { isRecord } from './is-record.js'
import { type Reader, readWithin, refuse } from './reader.js'
import { count } from './scalars.js'

/** One page of a list. */
export type Page<Item> = {
  items: Item[]
  /** Counted from 1. */
  page: number
  hasMore: boolean
  /** How many items all pages hold, where the server says. */
  total?: number
}

type Found = { rows?: [string, unknown][]; path: string[]; paging: Record<string, unknown> }

/** Goes down through envelope and paginator to the rows, and gathers the paging facts on the way. */
function findRows(input: unknown, path: string[] = [], paging: Found['paging'] = {}): Found {
  if (isRecord(input) && 'data' in input) {
    const { meta, links } = input
    const facts = { ...input, ...(isRecord(meta) && meta), ...(isRecord(links) && links) }
    return findRows(input.data, [...path, 'data'], { ...paging, ...facts })
  }
  const rows = Array.isArray(input) || isRecord(input) ? Object.entries(input) : undefined
  // PHP writes a filtered array as an object with numeric keys. A bare `{}` is no list at all.
  const blank = isRecord(input) && path.length === 0 && rows?.length === 0
  return {
    rows: !blank && rows?.every(([key]) => /^\d+$/.test(key)) ? rows : undefined,
    path,
    paging,
  }
}

function readRows<Item>(context: z.core.ParsePayload, item: Reader<Item>, found: Found): Item[] {
  const { rows, path } = found
  if (!rows) return refuse(context, 'a list', path)
  return rows.map(([key, row]) => readWithin(context, item, row, [...path, key]))
}

/** A list in any of Laravel's forms, as a whole reply or as one field. */
export function list<Item, Wire>(item: Reader<Item, Wire>): Reader<Item[], Wire[]> {
  return z.transform((input: Wire[], context) => readRows(context, item, findRows(input)))
}

/** A reply that is one page of a list. A list without paging facts is complete. */
export function pageOf<Item>(item: Reader<Item>, askedPage = 1): Reader<Page<Item>> {
  return z.transform((input, context) => {
    const found = findRows(input)
    const { paging } = found
    const fact = (name: string): number | undefined => z.safeParse(count, paging[name]).data
    const items = readRows(context, item, found)
    const page = fact('current_page') ?? askedPage
    const lastPage = fact('last_page')
    const hasMore =
      lastPage === undefined ? Boolean(paging.next_page_url ?? paging.next) : page < lastPage
    const total = fact('total')
    return { items, page, hasMore, ...(total !== undefined && { total }) }
  })
}
