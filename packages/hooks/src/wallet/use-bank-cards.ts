'use client'

import type { BankCard } from '@casino/sdk'
import {
  type CasinoQueryResult,
  type QueryParameter,
  useCasinoQuery,
} from '../queries/use-casino-query.js'
import { bankCardsQuery } from './bank-cards-query.js'

/** The member's plain bank cards. */
export function useBankCards<Selected = BankCard[]>({
  query,
}: QueryParameter<BankCard[], Selected> = {}): CasinoQueryResult<Selected> {
  return useCasinoQuery(bankCardsQuery, query)
}
