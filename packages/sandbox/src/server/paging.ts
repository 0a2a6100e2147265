import type { Wire } from '../state/wire.js'
import type { ApiCall } from './operation.js'

/** One page of rows as Laravel's paginator. Only that page is turned into wire rows. */
export function paginate<Row, WireRow>(
  { fields, request }: ApiCall<'page' | 'limit'>,
  rows: readonly Row[],
  toWire: (row: Row) => WireRow,
): Wire['Paginator'] & { data: WireRow[] } {
  const page = fields.has('page') ? fields.integer('page') : 1
  const limit = fields.has('limit') ? fields.integer('limit') : 20
  const lastPage = Math.max(1, Math.ceil(rows.length / limit))
  const next = new URL(request.url)
  next.searchParams.set('page', String(page + 1))
  return {
    current_page: page,
    data: rows.slice((page - 1) * limit, page * limit).map(toWire),
    per_page: String(limit),
    last_page: lastPage,
    total: rows.length,
    next_page_url: page < lastPage ? next.href : null,
  }
}

/** The records from `start_at` to the end of the second `end_at`, newest first. */
export function recordsIn<Row extends { at: number }>(
  { fields, listed }: ApiCall<'start_at' | 'end_at'>,
  rows: readonly Row[],
): Row[] {
  const start = fields.has('start_at') ? fields.time('start_at') : Number.NEGATIVE_INFINITY
  const end = fields.has('end_at') ? fields.time('end_at') + 1000 : Number.POSITIVE_INFINITY
  return listed(rows)
    .filter(({ at }) => at >= start && at < end)
    .reverse()
    .sort((a, b) => b.at - a.at)
}
