import { changeCall } from '../client/change-call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { WriteOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { done } from '../wire/model.js'

/** Parameters of `registerSubordinate`. */
export type RegisterSubordinateParameters = WriteOptions & {
  /** The invitee's mobile number, as `parsePixKey('phone', …)` gives it. */
  phone: string
  /** The inviter's code. */
  inviteCode: string
  /** The invitee's member id, which screens call UID. */
  inviteeId: string
}

/** Puts an existing member under an inviter. */
export async function registerSubordinate(
  client: CasinoClient,
  { phone, inviteCode, inviteeId, signal, extra }: RegisterSubordinateParameters,
): Promise<void> {
  return changeCall(client, operations.registerSubordinate, {
    fields: { phone, invite_code: inviteCode, uid: inviteeId },
    fieldNames: { uid: 'inviteeId' },
    reply: done,
    signal,
    extra,
  })
}
