import type { CasinoClient } from '../client/create-casino-client.js'
import { type ListOptions, listPage, type Page } from '../client/list-page.js'
import type { ActionOptions, Operation, OperationId } from '../client/operation.js'
import { isRecord } from './is-record.js'
import { list, pageOf, type WirePage } from './list.js'
import { loose, type Reader } from './reader.js'
import { periodFields, type RecordFilter, readPeriod } from './record-filter.js'

/** Fetches a page of a record list. Every row is in the filter's period, whatever the server sent. */
export async function listRecords<
  Id extends OperationId,
  Row extends { createdAt: string },
  Totals = never,
>(
  client: CasinoClient,
  operation: Operation<Id> & { effect: 'read' },
  { page = 1, limit = 20, signal, ...bounds }: ActionOptions & RecordFilter,
  options: Pick<ListOptions<Id, Row, Totals>, 'reply' | 'fields'> & { keep?(row: Row): boolean },
): Promise<Page<Row> & { totals?: Totals }> {
  const period = readPeriod(bounds)
  // Instants are all written alike, so they compare as text.
  const { from = '', to = 'z' } = period
  return listPage(client, operation, {
    reply: options.reply,
    fields: Object.assign(periodFields(client, period), options.fields),
    page,
    limit,
    signal,
    keep: (row) => from <= row.createdAt && row.createdAt <= to && (options.keep?.(row) ?? true),
    isSummedWhole: !period.from && !period.to,
    isPast(rows) {
      const [newest, oldest] = [rows[0]?.createdAt ?? '', rows.at(-1)?.createdAt ?? '']
      return oldest < newest && oldest < from
    },
  })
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
