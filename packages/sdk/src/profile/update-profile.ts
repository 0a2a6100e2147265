import { dialectOf } from '../adapter/dialect.js'
import { getFieldNeeds } from '../adapter/field-need.js'
import { getMember } from '../auth/get-member.js'
import { knownMember } from '../auth/known-member.js'
import type { Action } from '../client/actions/action.js'
import { copyParameters } from '../client/actions/copy-parameters.js'
import { defineAction } from '../client/actions/define-action.js'
import type { CasinoClient } from '../client/casino-client.js'
import { CasinoError } from '../client/error.js'
import { invalidArgument } from '../client/invalid-argument.js'
import type { WireRequest, WriteOptions } from '../client/operation.js'
import { signInChanged } from '../client/session/per-sign-in.js'
import * as operations from '../generated/operations.js'
import { done } from '../wire/model.js'
import { canClearGender, genderCodes } from './gender-values.js'
import { detailFields, wasIgnored } from './ignored-change.js'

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

const details = ['nickname', 'realName', 'phone', 'email', 'gender'] as const

const send: Action<UpdateProfileParameters, void> = defineAction({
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

/**
 * Changes the member's details, and reads them back. If the back end answered success but ignored a
 * change, the call is `rejected` with the reason `not-saved` or, for an emptied detail, `not-erased`.
 */
export async function updateProfile(
  client: CasinoClient,
  parameters: UpdateProfileParameters,
): Promise<void> {
  const { signal } = parameters
  const signIn = client._internal.current()
  const needs = getFieldNeeds(client, 'updateProfile')
  if (parameters.gender === null && !canClearGender(client)) {
    throw invalidArgument('gender', "can't be cleared on this back end")
  }
  const changed = details.filter((name) => parameters[name] !== undefined)

  // A detail that the back end requires is sent with its present value.
  const missing = details.filter((name) => needs[name] === 'required' && !changed.includes(name))
  const before =
    missing.length > 0 ? await getMember(client, { signal }) : knownMember(client).member
  if (client._internal.current() !== signIn) throw signInChanged()
  const present = Object.fromEntries(missing.map((name) => [name, before?.[name]]))
  await send(client, Object.assign(copyParameters(parameters), present))

  // Many back ends skip a field that they lack, or that is empty, and still report success.
  const unread = dialectOf(client, 'getMember').responseFields ?? {}
  const checked = changed.filter((name) => unread[detailFields[name]] !== false)
  if (checked.length === 0 || client._internal.current() !== signIn) return
  const after = await getMember(client, { signal }).catch(() => undefined)
  const ignored =
    after && checked.find((name) => wasIgnored(name, parameters[name] ?? '', after, before))
  if (!ignored) return
  const reason = parameters[ignored] ? 'not-saved' : 'not-erased'
  const detail = `the back end ignored the change of ${ignored}`
  throw new CasinoError('rejected', { operation: 'updateProfile', reason, detail })
}
