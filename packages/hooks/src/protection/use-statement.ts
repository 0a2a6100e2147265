'use client'

import type { Statement, StatementOptions } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { statementQuery } from './statement-query.js'

/** The member's statement over a period. If `complete` is false, say so. */
export function useStatement<Selected = Statement>({
  query,
  ...parameters
}: StatementOptions & QueryParameter<Statement, Selected>): CasinoQueryResult<Selected> {
  return useCasinoQuery((client) => statementQuery(client, parameters), query)
}
