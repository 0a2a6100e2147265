import { changeCall } from '../client/change-call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { WriteOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { done } from '../wire/model.js'

/** Parameters of `setWithdrawalPassword`. */
export type SetWithdrawalPasswordParameters = WriteOptions & {
  /** Exactly six digits. */
  withdrawalPassword: string
}

/** Sets the member's first withdrawal password. */
export async function setWithdrawalPassword(
  client: CasinoClient,
  { withdrawalPassword, signal, extra }: SetWithdrawalPasswordParameters,
): Promise<void> {
  return changeCall(client, operations.setWithdrawalPassword, {
    fields: { qk_pwd: withdrawalPassword, qk_pwd_confirmation: withdrawalPassword },
    fieldNames: { qk_pwd_confirmation: 'withdrawalPassword' },
    reply: done,
    signal,
    extra,
  })
}
