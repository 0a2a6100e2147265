import { signInChanged } from '../auth/with-member.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import { isCasinoError } from '../client/error.js'
import type { Page } from '../client/list-page.js'
import type { ActionOptions } from '../client/operation.js'
import type { RecordFilter } from '../wire/record-filter.js'

/** How far to read a record list. */
export type WalkOptions = ActionOptions & {
  /** The most pages of 100 rows to ask of one list. Defaults to 20. */
  maxPages?: number
}

type Source<Row> = {
  list(client: CasinoClient, parameters: ActionOptions & RecordFilter): Promise<Page<Row>>
  idOf(row: Row): string
}

/**
 * Gathers a period's rows. Without a first page there is nothing to show, so that failure is
 * thrown; a later one, or the bound, leaves the result incomplete.
 */
export async function walkRecords<Row>(
  client: CasinoClient,
  { list, idOf }: Source<Row>,
  { maxPages = 20, ...filter }: WalkOptions & Pick<RecordFilter, 'from' | 'to'>,
): Promise<{ rows: Row[]; complete: boolean }> {
  const epoch = client.session.getEpoch()
  // By id, because a new record pushes the last row of one page onto the next.
  const found = new Map<string, Row>()
  let complete = false

  for (let page = 1; page <= maxPages && !complete; page++) {
    const reply = await list(client, { ...filter, page, limit: 100 }).catch((error: unknown) => {
      const fatal = isCasinoError(error, 'unauthenticated', 'forced-offline')
      if (page === 1 || fatal || filter.signal?.aborted) throw error
    })
    if (client.session.getEpoch() !== epoch) throw signInChanged()
    if (reply?.page !== page) break

    complete = !reply.hasMore
    for (const row of reply.items) found.set(idOf(row), row)
  }
  return { rows: [...found.values()], complete }
}
