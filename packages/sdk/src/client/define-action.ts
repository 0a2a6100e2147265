import type { Conduct } from './action.js'
import { plainCall } from './call.js'
import { changeCall } from './change-call.js'
import { createAction } from './create-action.js'
import type { CasinoClient } from './create-casino-client.js'
import { moneyCall } from './money-call.js'
import type { Operation, WriteOptions } from './operation.js'
import { ownFields } from './own-fields.js'
import { type ReplySchema, schemaReader } from './schema-reader.js'

/** Describes a call that the contract lacks. */
export type ActionDefinition<Fields, Reply, Effect = Operation['effect']> = Conduct<
  Fields,
  Reply
> & {
  /** Names it in errors, query keys and `onCall`. No other call may have it, the kit's included. */
  id: string
  method: Operation['method'] | Uppercase<Operation['method']>
  /** A path under `baseUrl`. A `{name}` before any `?` takes the field of that name. */
  path: string
  /** `money` if it can move any, `write` if it changes anything else. It decides the guards. */
  effect: Effect
  /** Gives the fields as they are sent. The type of its first parameter is what the action takes. */
  request?(fields: Fields, client: CasinoClient): object
  /** Reads the whole JSON reply. Without it the reply is `unknown`. */
  reply?: ReplySchema<Reply>
}

/** What `defineAction` gives: an action like the kit's own. */
export type DefinedAction<Fields, Reply, Effect = Operation['effect']> = ((
  client: CasinoClient,
  fields: Fields | (Fields & WriteOptions),
  options?: WriteOptions,
) => Promise<Reply>) & { readonly id: string; readonly effect: Effect }

const methods = ['get', 'post', 'put', 'patch', 'delete'] as const
const guards = { read: plainCall, write: changeCall, money: moneyCall }

/** Makes an action for a call of your own, as the kit's are made, and with the guards of its effect. */
export function defineAction<
  // biome-ignore lint/suspicious/noConfusingVoidType: it is what lets a caller leave the fields out
  Fields extends object | void = Record<string, unknown> | void,
  Reply = unknown,
  const Effect extends Operation['effect'] = Operation['effect'],
>(definition: ActionDefinition<Fields, Reply, Effect>): DefinedAction<Fields, Reply, Effect>
export function defineAction(definition: ActionDefinition<object, unknown>): object {
  const { id, path, effect, request, reply } = definition
  const method = methods.find((known) => known === definition.method?.toLowerCase())
  if (!method || !Object.hasOwn(guards, effect)) {
    throw new TypeError(`${id} needs a method (${methods}) and an effect (${Object.keys(guards)}).`)
  }
  const search = path?.split('?')[1] ?? ''
  const names = Array.from(new URLSearchParams(search), ([name]) => name)
  if (/\{\w+\}/.test(search) || new Set(names).size < names.length) {
    throw new TypeError(`${id} can't have a {name}, or one name twice, in its query string.`)
  }
  const fieldsIn = method === 'get' ? 'query' : 'json'
  // It adds what `npm run generate` writes down for each of the contract's calls.
  return createAction({
    ...definition,
    method,
    fieldsIn,
    guard: guards[effect],
    verbatim: true,
    request: (given: object, client) =>
      ownFields(request?.(given, client) ?? given, given, fieldsIn),
    reply: schemaReader(reply),
  })
}
