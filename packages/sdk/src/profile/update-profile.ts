import { getMember } from '../auth/get-member.js'
import type { Action } from '../client/action.js'
import { createAction } from '../client/create-action.js'
import type { CasinoClient } from '../client/create-casino-client.js'
import { CasinoError } from '../client/error.js'
import type { WireRequest, WriteOptions } from '../client/operation.js'
import * as operations from '../generated/operations.js'
import { done } from '../wire/model.js'

/** Parameters of `updateProfile`. What is left out stays as it is, and an empty text erases. */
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

const details = ['nickname', 'realName', 'phone', 'email', 'gender'] as const

const send: Action<UpdateProfileParameters, void> = createAction({
  ...operations.updateProfile,
  request: ({ nickname, realName, phone, email, gender }): WireRequest<'updateProfile'> => ({
    nickname,
    realname: realName,
    phone,
    email,
    gender: gender === null ? 0 : gender && genderCodes[gender],
  }),
  fieldNames: { realname: 'realName' },
  reply: done,
})

/** Changes the member's details. If the back end keeps one that was erased, the reason is `not-erased`. */
export async function updateProfile(
  client: CasinoClient,
  parameters: UpdateProfileParameters,
): Promise<void> {
  const epoch = client.session.getEpoch()
  await send(client, parameters)

  // Laravel reads an empty field as null, and many a back end then skips it and reports success.
  const erased = details.filter((name) => parameters[name] === '' || parameters[name] === null)
  if (erased.length === 0 || client.session.getEpoch() !== epoch) return
  const member = await getMember(client, { signal: parameters.signal }).catch(() => undefined)
  // Some back ends show the account's name where there is no nickname.
  const kept = erased.find(
    (name) => member?.[name] && (name !== 'nickname' || member.nickname !== member.account),
  )
  if (kept) {
    const detail = `the back end kept ${kept}`
    throw new CasinoError('rejected', { operation: 'updateProfile', reason: 'not-erased', detail })
  }
}
