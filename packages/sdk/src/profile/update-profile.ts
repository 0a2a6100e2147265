import { changeCall } from '../client/change-call.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import type { WriteOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { done } from '../wire/model.js'

/** Parameters of `updateProfile`. What is left out stays as it is. */
export type UpdateProfileParameters = WriteOptions & {
  nickname?: string
  realName?: string
  /** A mobile number as `parsePixKey('phone', …)` gives it. */
  phone?: string
  email?: string
  /** `null` clears it. */
  gender?: 'male' | 'female' | null
}

const genderCodes = { male: 1, female: 2 } as const

/** Changes the member's details. */
export async function updateProfile(
  client: CasinoClient,
  { nickname, realName, phone, email, gender, signal, extra }: UpdateProfileParameters,
): Promise<void> {
  return changeCall(client, operations.updateProfile, {
    fields: {
      nickname,
      realname: realName,
      phone,
      email,
      gender: gender === null ? 0 : gender && genderCodes[gender],
    },
    fieldNames: { realname: 'realName' },
    reply: done,
    signal,
    extra,
  })
}
