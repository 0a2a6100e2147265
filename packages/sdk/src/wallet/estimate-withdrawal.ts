import { shareOf } from '../values/share-of.js'
import type { WithdrawalRules } from './get-withdrawal-rules.js'

/** What a withdrawal should cost and pay, in centavos. The server has the last word. */
export type WithdrawalEstimate = { generalFee: number; mandatoryFee: number; receipt: number }

/** Parameters of `estimateWithdrawal`. */
export type EstimateWithdrawalParameters = {
  amount: number
  rules: WithdrawalRules
  /** The member's `wageringOwed`. */
  wageringOwed?: number
}

/** Estimates fees and receipt, or gives `undefined` if the rules don't state the fee. */
export function estimateWithdrawal({
  amount,
  rules,
  wageringOwed = 0,
}: EstimateWithdrawalParameters): WithdrawalEstimate | undefined {
  if (rules.feeBasisPoints === undefined) return undefined
  const generalFee = shareOf(amount, rules.feeBasisPoints)
  const mandatoryFee = wageringOwed > 0 ? shareOf(amount, rules.mandatoryFeeBasisPoints ?? 0) : 0
  return { generalFee, mandatoryFee, receipt: Math.max(0, amount - generalFee - mandatoryFee) }
}
