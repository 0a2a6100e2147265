import { changeCall } from '../client/change-call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { WriteOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { done } from '../wire/model.js'
import { verifyPassword } from './verify-password.js'

/** Parameters of `changePassword` and `changeWithdrawalPassword`. */
export type ChangePasswordParameters = WriteOptions & {
  currentPassword: string
  newPassword: string
}

/** Changes the login password. */
export async function changePassword(
  client: CasinoClient,
  { currentPassword, newPassword, signal, extra }: ChangePasswordParameters,
): Promise<void> {
  return changeCall(client, operations.changePassword, {
    fields: {
      oldpassword: currentPassword,
      password: newPassword,
      password_confirmation: newPassword,
    },
    fieldNames: {
      oldpassword: 'currentPassword',
      password: 'newPassword',
      password_confirmation: 'newPassword',
    },
    async confirm() {
      const verification = await verifyPassword(client, { password: newPassword, signal })
      return verification === 'verified' ? { result: undefined } : undefined
    },
    reply: done,
    signal,
    extra,
  })
}
