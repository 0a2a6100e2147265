import * as z from 'zod/mini'
import { isRecord } from './is-record.js'
import { type Reader, readWithin, refuse } from './reader.js'
import { AN_AMOUNT, count } from './scalars.js'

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

function readUsableRows<Item>(
  context: z.core.ParsePayload,
  item: Reader<Item | undefined>,
  found: Found,
): Item[] {
  const read: (Item | undefined)[] = []
  for (const [key, row] of found.rows ?? []) {
    const { data, error } = z.safeParse(item, row)
    const issue = error?.issues.find(({ message }) => message === AN_AMOUNT)
    if (issue) return refuse(context, AN_AMOUNT, [...found.path, key, ...issue.path])
    if (!error) read.push(data)
  }
  // Where no row fits, the shape is wrong, and that must not pass for an empty list.
  const items = read.length > 0 ? read : readRows(context, item, found)
  return context.issues.length > 0 ? z.NEVER : items.filter((row) => row !== undefined)
}

/** A list in any of Laravel's forms, as a whole reply or as one field. */
export function list<Item, Wire>(item: Reader<Item, Wire>): Reader<Item[], Wire[]> {
  return z.transform((input: Wire[], context) => readRows(context, item, findRows(input)))
}

/**
 * A list to choose from, where one odd row must not cost the others: a row that can't be read, or
 * reads as `undefined`, is left out. An unreadable amount is still an error. Not for money records.
 */
export function usableList<Item, Wire>(
  item: Reader<Item | undefined, Wire>,
): Reader<Item[], Wire[]> {
  return z.transform((input: Wire[], context) => readUsableRows(context, item, findRows(input)))
}

/** A reply that is one page of a list. */
export function pageOf<Item>(item: Reader<Item>, askedPage = 1): Reader<Page<Item>> {
  return z.transform((input, context) => {
    const found = findRows(input)
    return toPage(readRows(context, item, found), found, askedPage)
  })
}

/** A reply that is one page of a `usableList`. */
export function usablePageOf<Item>(item: Reader<Item>, askedPage: number): Reader<Page<Item>> {
  return z.transform((input, context) => {
    const found = findRows(input)
    return toPage(readUsableRows(context, item, found), found, askedPage)
  })
}

/** A list without paging facts is complete. */
function toPage<Item>(items: Item[], { paging }: Found, askedPage: number): Page<Item> {
  const fact = (name: string): number | undefined => z.safeParse(count, paging[name]).data
  const page = fact('current_page') ?? askedPage
  const lastPage = fact('last_page')
  const hasMore =
    lastPage === undefined ? Boolean(paging.next_page_url ?? paging.next) : page < lastPage
  const total = fact('total')
  return { items, page, hasMore, ...(total !== undefined && { total }) }
}
