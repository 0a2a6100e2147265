import {
  type CasinoClient,
  type GetWithdrawalRulesParameters,
  getWithdrawalRules,
  type WithdrawalRules,
} from '@casino/sdk'
import {
  type CasinoQueryOptions,
  memberQuery,
  unaffectedByMoney,
} from '../queries/query-options.js'

/** Options for the range and fees of a withdrawal. */
export function withdrawalRulesQuery(
  client: CasinoClient,
  parameters: Omit<GetWithdrawalRulesParameters, 'signal'> = {},
): CasinoQueryOptions<WithdrawalRules> {
  return memberQuery(
    client,
    ['withdrawalRules', parameters],
    ({ signal }) => getWithdrawalRules(client, { ...parameters, signal }),
    unaffectedByMoney,
  )
}
