import type { Action } from '../client/action.js'
import { createAction } from '../client/create-action.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import { isUnsupported } from '../client/error.js'
import type { ActionOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import type { WithExtra } from '../wire/extra.js'
import { list } from '../wire/list.js'
import { data, model } from '../wire/model.js'
import { loose, maybe } from '../wire/reader.js'
import { amount, flag, id, rate } from '../wire/scalars.js'

/** The range and fees of a withdrawal. What is absent is not known. */
export type WithdrawalRules = WithExtra & {
  /** Centavos. */
  min?: number
  /** Centavos. */
  max?: number
  /** The general fee. 100 basis points are one percent. */
  feeBasisPoints?: number
  /** A further fee while the member owes wagering. */
  mandatoryFeeBasisPoints?: number
  /** Whether payouts go only to the member's own CPF. */
  ownCpfOnly?: boolean
  /** The trading rules, in the server's words. */
  notes?: readonly string[]
}

/** Parameters of `getWithdrawalRules`. */
export type GetWithdrawalRulesParameters = ActionOptions & {
  /** The rules to give where the back end has no such call. */
  fallback?: WithdrawalRules
}

const reply = data(
  model(
    'WithdrawalRules',
    {
      min: maybe(amount),
      max: maybe(amount),
      fee_rate: maybe(rate),
      mandatory_fee_rate: maybe(rate),
      own_cpf_only: loose(flag),
      rules: loose(list(id)),
    },
    (wire): WithdrawalRules => ({
      min: wire.min || undefined,
      max: wire.max || undefined,
      feeBasisPoints: wire.fee_rate,
      mandatoryFeeBasisPoints: wire.mandatory_fee_rate,
      ownCpfOnly: wire.own_cpf_only,
      notes: wire.rules,
    }),
  ),
)

const send: Action<ActionOptions, WithdrawalRules> = createAction({
  ...operations.getWithdrawalRules,
  reply,
})

/** Gets the range and fees of a withdrawal. The call is an extension. */
export async function getWithdrawalRules(
  client: CasinoClient,
  { fallback = {}, signal }: GetWithdrawalRulesParameters = {},
): Promise<WithdrawalRules> {
  try {
    return await send(client, { signal })
  } catch (error) {
    if (isUnsupported(error)) return fallback
    throw error
  }
}
