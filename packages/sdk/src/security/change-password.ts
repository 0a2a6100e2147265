import { call } from '../client/call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { ActionOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { done } from '../wire/model.js'

/** Parameters of `changePassword` and `changeWithdrawalPassword`. */
export type ChangePasswordParameters = ActionOptions & {
  currentPassword: string
  newPassword: string
}

/** Changes the login password. */
export async function changePassword(
  client: CasinoClient,
  { currentPassword, newPassword, signal }: ChangePasswordParameters,
): Promise<void> {
  return call(client, operations.changePassword, {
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
    reply: done,
    signal,
  })
}
