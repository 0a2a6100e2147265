import * as z from 'zod/mini'
import { isAmong } from '../adapter/dialect.js'
import { fieldOf } from './field.js'
import { isRecord } from './is-record.js'
import { type Reader, readWithin, refuse } from './reader.js'
import { reading } from './reading.js'
import { AN_AMOUNT } from './scalars.js'

/** The rows of one reply, with all that its wrapping says about paging. */
export type WirePage<Item> = { items: Item[]; facts: Record<string, unknown> }

type Found = { rows?: [string, unknown][]; path: string[]; facts: Record<string, unknown> }

const MAX_WRAPPINGS = 8

/** Goes down through envelope and paginator to the rows, and gathers the paging facts on the way. */
function findRows(input: unknown, path: string[] = [], facts: Found['facts'] = {}): Found {
  if (isRecord(input) && 'data' in input && path.length < MAX_WRAPPINGS) {
    const { meta, links, pagination } = input
    const parts = [input, meta, isRecord(meta) && meta.pagination, pagination, links]
    return findRows(input.data, [...path, 'data'], Object.assign(facts, ...parts.filter(isRecord)))
  }
  const rows = Array.isArray(input) || isRecord(input) ? Object.entries(input) : undefined
  // PHP writes a filtered array as an object with numeric keys. A bare `{}` is no list at all.
  const blank = isRecord(input) && path.length === 0 && rows?.length === 0
  const isList = !blank && rows?.every(([key]) => /^\d+$/.test(key))
  return { rows: isList ? rows?.filter(([, row]) => !isOmitted(row)) : undefined, path, facts }
}

function isOmitted(row: unknown): boolean {
  return (
    isRecord(row) &&
    Object.entries(reading().omitRows ?? {}).some(([field, values]) =>
      isAmong(fieldOf(row, field), values),
    )
  )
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

/** A reply that is one page of a `list` or a `usableList`. */
export function pageOf<Item, Wire>(rows: Reader<Item[], Wire>): Reader<WirePage<Item>> {
  return z.transform((input, context) => ({
    items: readWithin(context, rows, input),
    facts: findRows(input).facts,
  }))
}
