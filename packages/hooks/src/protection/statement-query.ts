import { type CasinoClient, getStatement, type Statement, type StatementOptions } from '@casino/sdk'
import { type CasinoQueryOptions, memberQuery } from '../queries/query-options.js'

/** Options for the member's statement over a period. If `complete` is false, say so. */
export function statementQuery(
  client: CasinoClient,
  parameters: StatementOptions,
): CasinoQueryOptions<Statement> {
  return memberQuery(
    client,
    ['statement', parameters],
    ({ signal }) => getStatement(client, { ...parameters, signal }),
    { staleTime: 0 },
  )
}
