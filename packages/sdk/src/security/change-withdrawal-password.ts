import { changeCall } from '../client/change-call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import * as operations from '../generated/operations.js'
import { done } from '../wire/model.js'
import type { ChangePasswordParameters } from './change-password.js'

/** Changes the withdrawal password, which is six digits. */
export async function changeWithdrawalPassword(
  client: CasinoClient,
  { currentPassword, newPassword, signal, extra }: ChangePasswordParameters,
): Promise<void> {
  return changeCall(client, operations.changeWithdrawalPassword, {
    fields: { old_qk_pwd: currentPassword, qk_pwd: newPassword, qk_pwd_confirmation: newPassword },
    fieldNames: {
      old_qk_pwd: 'currentPassword',
      qk_pwd: 'newPassword',
      qk_pwd_confirmation: 'newPassword',
    },
    reply: done,
    signal,
    extra,
  })
}
