import * as z from 'zod/mini'
import { isRecord } from './is-record.js'
import { type Page, pageOf } from './list.js'
import { loose, type Reader, readWithin } from './reader.js'
import { isInPeriod, type RecordFilter } from './record-filter.js'

type Dated = { createdAt: string }

/** Applies a filter again, since a server may ignore it. Its `total` then counts other rows. */
export function narrowPage<Whole extends Page<unknown>>(
  page: Whole,
  keep: (row: Whole['items'][number]) => boolean,
): Whole {
  const items = page.items.filter(keep)
  return items.length === page.items.length ? page : { ...page, items, total: undefined }
}

/** Keeps the rows of the filter's period. A server that ignored it has summed other rows too. */
export function narrowToPeriod<Whole extends Page<Dated>>(
  page: Whole,
  filter: RecordFilter,
): Whole {
  const narrowed = narrowPage(page, ({ createdAt }) => isInPeriod(createdAt, filter))
  return narrowed !== page && 'totals' in page ? { ...narrowed, totals: undefined } : narrowed
}

/** Reads a page of the filter's records. */
export function recordsOf<Row extends Dated>(
  row: Reader<Row>,
  filter: RecordFilter,
): Reader<Page<Row>> {
  return z.transform((body, context) => {
    const page = readWithin(context, pageOf(row, filter.page), body)
    return context.issues.length > 0 ? z.NEVER : narrowToPeriod(page, filter)
  })
}

/** Reads a page of the filter's records, with the `statistic` beside it as `totals`. */
export function totalledRecordsOf<Row extends Dated, Totals>(
  readers: { row: Reader<Row>; totals: Reader<Totals> },
  filter: RecordFilter,
): Reader<Page<Row> & { totals?: Totals }> {
  return z.transform((body, context) => {
    const page = readWithin(context, pageOf(readers.row, filter.page), body)
    if (context.issues.length > 0) return z.NEVER
    const statistic = isRecord(body) ? body.statistic : undefined
    const totals = readWithin(context, loose(readers.totals), statistic)
    return narrowToPeriod({ ...page, totals }, filter)
  })
}
