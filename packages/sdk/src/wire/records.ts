import type { UncheckedAction } from '../client/action.js'
import { copyParameters } from '../client/copy-parameters.js'
import { listPage, type Page } from '../client/list-page.js'
import type { ActionOptions } from '../client/operation.js'
import { isRecord } from './is-record.js'
import { list, pageOf, type WirePage } from './list.js'
import { loose, type Reader } from './reader.js'
import { periodFields, type RecordFilter, readPeriod } from './record-filter.js'

/**
 * Makes a record list of the action that asks for one of the server's pages. Every row is in the
 * filter's period, and passes `keep`, whatever the server sent.
 */
export function asRecords<
  Filter extends ActionOptions & RecordFilter,
  Row extends { createdAt: string },
  Totals = never,
>(
  action: UncheckedAction<NoInfer<Filter>, WirePage<Row> & { totals?: Totals }> & { id: string },
  keep?: (row: NoInfer<Row>, filter: NoInfer<Filter>) => boolean,
): UncheckedAction<Filter, Page<Row> & { totals?: Totals }> {
  return async (client, given) => {
    const parameters = copyParameters(given)
    const { page = 1, limit = 20, ...filter } = parameters
    const period = readPeriod(parameters)
    // Instants are all written alike, so they compare as text.
    const { from = '', to = 'z' } = period
    const bounds = periodFields(client, period)
    const send = (paging: object): ReturnType<typeof action> =>
      action(client, Object.assign(parameters, { extra: { ...bounds, ...paging } }))
    return listPage(
      client,
      { id: action.id, limit, send },
      {
        filter,
        page,
        keep: (row) =>
          from <= row.createdAt && row.createdAt <= to && (keep?.(row, parameters) ?? true),
        isSummedWhole: !period.from && !period.to,
        isPast(rows) {
          const [newest, oldest] = [rows[0]?.createdAt ?? '', rows.at(-1)?.createdAt ?? '']
          return oldest < newest && oldest < from
        },
      },
    )
  }
}

/** Reads a page of records. */
export function recordsOf<Row>(row: Reader<Row>): Reader<WirePage<Row>> {
  return pageOf(list(row))
}

/** Reads a page of records, with the `statistic` beside it as `totals`. */
export function totalledRecordsOf<Row, Totals>(
  row: Reader<Row>,
  totals: Reader<Totals | undefined>,
): Reader<WirePage<Row> & { totals?: Totals }> {
  return (body, reading) => ({
    ...recordsOf(row)(body, reading),
    totals: loose(totals)(isRecord(body) ? body.statistic : undefined, reading),
  })
}
