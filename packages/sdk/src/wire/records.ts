import * as z from 'zod/mini'
import { type Page, pageOf } from './list.js'
import { type Reader, readWithin } from './reader.js'
import { isInPeriod, type RecordFilter } from './record-filter.js'

/** A page of dated records. The filter is applied again, since a server may ignore it. */
export function recordsOf<Item extends { createdAt: string }>(
  item: Reader<Item>,
  filter: RecordFilter,
): Reader<Page<Item>> {
  return z.transform((body, context) => {
    const page = readWithin(context, pageOf(item, filter.page), body)
    if (context.issues.length > 0) return z.NEVER
    const items = page.items.filter((row) => isInPeriod(row.createdAt, filter))
    return items.length === page.items.length ? page : { ...page, items, total: undefined }
  })
}
