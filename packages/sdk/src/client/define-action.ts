import { withoutServerSecrets } from '../wire/extra.js'
import { call } from './call.js'
import { changeCall, outcomeUnknown } from './change-call.js'
import type { CasinoClient } from './create-casino-client.js'
import { CasinoError } from './error.js'
import { moneyCall } from './money-call.js'
import type { Operation, WriteOptions } from './operation.js'

type Issue = { readonly path?: readonly (PropertyKey | { key: PropertyKey })[] }
type Validated<Value> = { value: Value; issues?: undefined } | { issues: readonly Issue[] }

/** As much of a [Standard Schema](https://standardschema.dev) as an action needs. */
export type ReplySchema<Reply> = {
  readonly '~standard': {
    validate(input: unknown): Validated<Reply> | Promise<Validated<Reply>>
  }
}

/** Describes a call that the contract lacks. */
export type ActionDefinition<Fields, Reply, Effect = Operation['effect']> = {
  /** Names it in errors, query keys and `onCall`. */
  id: string
  method: Operation['method'] | Uppercase<Operation['method']>
  /** A path under `baseUrl`. A `{name}` in it takes the field of that name. */
  path: string
  /** `money` if it can move any, `write` if it changes anything else. It decides the guards. */
  effect: Effect
  /** Gives the fields as they are sent. The type of its parameter is what the action takes. */
  request?(fields: Fields): object
  /** Reads the whole JSON reply. Without it the reply is `unknown`. */
  reply?: ReplySchema<Reply>
  /** Sends no token, and reads a 401 as a refusal. */
  anonymous?: boolean
}

/** What `defineAction` gives: an action like the kit's own. */
export type DefinedAction<Fields, Reply, Effect = Operation['effect']> = ((
  client: CasinoClient,
  fields: Fields,
  options?: WriteOptions,
) => Promise<Reply>) & { readonly id: string; readonly effect: Effect }

/** Makes an action for a call of your own, with the guards that the kit's calls of its effect have. */
export function defineAction<
  // biome-ignore lint/suspicious/noConfusingVoidType: it is what lets a caller leave the fields out
  Fields extends object | void = Record<string, unknown> | void,
  Reply = unknown,
  const Effect extends Operation['effect'] = Operation['effect'],
>(definition: ActionDefinition<Fields, Reply, Effect>): DefinedAction<Fields, Reply, Effect> {
  const { id, path, effect, request, reply: schema, anonymous } = definition
  const method = methods.find((known) => known === definition.method?.toLowerCase())
  if (!method || !effects.includes(effect)) {
    throw new TypeError(`${id} needs a method (${methods}) and an effect (${effects}).`)
  }
  const where = { id, method, path, fieldsIn: method === 'get' ? 'query' : 'json' } as const

  async function action(
    client: CasinoClient,
    given: Fields,
    options?: WriteOptions,
  ): Promise<Reply> {
    const fields = request?.(given) ?? given ?? {}
    const sent = { ...options, fields, anonymous, reply: withoutServerSecrets }
    const body = await (effect === 'money'
      ? moneyCall(client, { ...where, effect: 'money' }, sent)
      : effect === 'write'
        ? changeCall(client, { ...where, effect: 'write' }, sent)
        : call(client, { ...where, effect: 'read' }, sent))
    // Without a schema, `Reply` is `unknown`, or what the caller has vouched for.
    if (!schema) return body as Reply

    const result = await schema['~standard'].validate(body)
    if (!result.issues) return result.value
    const error = misfit(id, result.issues)
    throw effect === 'money' ? outcomeUnknown(id, error) : error
  }
  return Object.assign(action, { id, effect })
}

const methods = ['get', 'post', 'put', 'patch', 'delete'] as const
const effects = ['read', 'write', 'money'] as const

/** Names the field, but not the schema's message, which may quote the value. */
function misfit(operation: string, [issue]: readonly Issue[]): CasinoError {
  const steps = issue?.path?.map((step) => String(typeof step === 'object' ? step.key : step))
  const field = steps?.join('.') || 'the reply'
  const detail = `${field} doesn't fit the action's schema`
  return new CasinoError('bad-response', { operation, field, detail })
}
