import type { CasinoClient } from '../client/create-casino-client.js'
import { moneyCall } from '../client/money-call.js'
import type { ActionOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { done } from '../wire/model.js'
import { sentAmount } from '../wire/sent-amount.js'
import { type PayoutAccount, sentKey, wireKeyTypes } from './payout-account.js'
import { noteWhileUnsettled } from './unsettled.js'

/** Parameters of `submitWithdrawal`. */
export type SubmitWithdrawalParameters = ActionOptions & {
  /** Centavos, fees included. */
  amount: number
  withdrawalPassword: string
  account: PayoutAccount
  remark?: string
}

const keyFields = { phone: 'phone_number', email: 'email', cnpj: 'cnpj', evp: 'evp' } as const
const accountFields = ['name', 'cpf_id', 'member_bank_id', 'member_bank_text', 'payment_type']
const fieldNames = {
  ...Object.fromEntries(
    [...accountFields, ...Object.values(keyFields)].map((name) => [name, 'account']),
  ),
  member_remark: 'remark',
}

/**
 * Asks for a withdrawal, which then awaits review. A money call: sent at most once, and noted
 * until it has a clear answer.
 */
export async function submitWithdrawal(
  client: CasinoClient,
  { amount, withdrawalPassword, account, remark, signal }: SubmitWithdrawalParameters,
): Promise<void> {
  const { type } = account.key
  const key = sentKey('account', account.key)
  return moneyCall(client, operations.submitWithdrawal, {
    fields: {
      money: sentAmount(amount),
      qk_pwd: withdrawalPassword,
      name: account.holderName,
      cpf_id: sentKey('account', { type: 'cpf', value: account.holderCpf }),
      member_bank_id: account.id,
      member_bank_text: account.bank,
      member_remark: remark,
      payment_type: wireKeyTypes[type],
      account: key,
      ...(type !== 'cpf' && { [keyFields[type]]: key }),
    },
    fieldNames,
    around: (send) => noteWhileUnsettled(client, { kind: 'withdrawal', amount }, send),
    reply: done,
    signal,
  })
}
