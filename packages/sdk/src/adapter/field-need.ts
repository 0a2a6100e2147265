import type { CasinoClient } from '../client/casino-client.js'
import type { OperationId, WireRequest } from '../client/operation.js'
import type { FieldMapping } from './adapter.js'

/** Whether a back end requires a request field, or doesn't have it. */
export type FieldNeed = 'required' | 'absent'

/** The declared needs of a form's fields. A field without one follows the contract. */
export type FieldNeeds<Name extends string> = { readonly [Field in Name]?: FieldNeed }

/** The calls whose fields differ between back ends, with each field's name in the contract. */
export const formFields = {
  register: {
    realName: 'realname',
    phone: 'phone',
    inviteCode: 'invite_code',
    withdrawalPassword: 'qk_pwd',
    cpf: 'cpf',
    birthDate: 'birth_date',
    limits: 'limits',
  },
  updateProfile: {
    nickname: 'nickname',
    realName: 'realname',
    phone: 'phone',
    email: 'email',
    gender: 'gender',
  },
  savePayoutAccount: { holderName: 'account_name', holderCpf: 'cpf', bank: 'bank' },
} as const satisfies { [Id in OperationId]?: Record<string, keyof WireRequest<Id>> }

type FormFields = typeof formFields

/** What the adapter's `requestFields` says about a call's fields, under the form's names for them. */
export function getFieldNeeds<Id extends keyof FormFields>(
  client: CasinoClient,
  id: Id,
): FieldNeeds<keyof FormFields[Id] & string>
export function getFieldNeeds(client: CasinoClient, id: keyof FormFields): FieldNeeds<string> {
  const needs: Record<string, FieldNeed> = {}
  for (const [name, wireName] of Object.entries(formFields[id])) {
    const mapping = requestMapping(client, id, wireName)
    if (mapping === false) needs[name] = 'absent'
    else if (typeof mapping === 'object' && mapping.required) needs[name] = 'required'
  }
  return needs
}

/** What the adapter declares for one request field, if anything. */
export function requestMapping(
  { adapter }: CasinoClient,
  id: OperationId,
  field: string,
): FieldMapping | false | undefined {
  const own = adapter.operations?.[id]
  const fields: Readonly<Record<string, FieldMapping | false | undefined>> = {
    ...(own ? own.requestFields : undefined),
  }
  return fields[field]
}
