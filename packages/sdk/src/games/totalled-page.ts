import * as z from 'zod/mini'
import { isRecord } from '../wire/is-record.js'
import { type Page, pageOf } from '../wire/list.js'
import { loose, type Reader, readWithin } from '../wire/reader.js'
import { isInPeriod, type RecordFilter } from '../wire/record-filter.js'

type Readers<Row, Totals> = { row: Reader<Row>; totals: Reader<Totals> }

/** Reads a page of records with its `statistic`, and keeps only the rows of the filter's period. */
export function totalledPage<Row extends { createdAt: string }, Totals>(
  { row, totals }: Readers<Row, Totals>,
  filter: RecordFilter,
): Reader<Page<Row> & { totals?: Totals }> {
  return z.transform((body, context) => {
    const page = readWithin(context, pageOf(row, filter.page), body)
    if (context.issues.length > 0) return z.NEVER

    const items = page.items.filter(({ createdAt }) => isInPeriod(createdAt, filter))
    // A server that ignored the dates has counted and summed other rows than these.
    if (items.length < page.items.length) return { ...page, items, total: undefined }
    const statistic = isRecord(body) ? body.statistic : undefined
    return { ...page, totals: readWithin(context, loose(totals), statistic) }
  })
}
