import { dialectOf } from '../adapter/dialect.js'
import { attempt, Misfit, type Reader } from '../wire/reader.js'
import type { CasinoClient } from './create-casino-client.js'
import { CasinoError } from './error.js'
import { observed } from './observe.js'
import type { FieldsOf, Operation } from './operation.js'
import { prepare, type SendOptions } from './send.js'

/** What an action tells `call`: what to send, and how to read the reply. */
export type CallOptions<Id extends string, Result> = SendOptions & {
  fields?: FieldsOf<Id>
  reply: Reader<Result>
}

/**
 * Makes a `read`, or a `write` that can do no harm twice. Other writes go through `changeCall`, and
 * the types send a `money` operation to `moneyCall`.
 */
export async function call<Id extends string, Result>(
  client: CasinoClient,
  operation: Operation<Id> & { effect: 'read' | 'write' },
  options: CallOptions<Id, Result>,
): Promise<Result> {
  return observed(client, operation, () =>
    exchange(client, operation, options.fields ?? {}, options),
  )
}

/** Sends a call and reads its reply. */
export async function exchange<Result>(
  client: CasinoClient,
  operation: Operation<string>,
  fields: object,
  options: SendOptions & { reply: Reader<Result> },
): Promise<Result> {
  try {
    const body = await prepare(client, operation, fields, options)()
    return readReply(client, operation, options.reply, body)
  } finally {
    if (operation.effect !== 'read') forgetMemberRequest(client)
  }
}

/** After a change on the server, a member request that was already under way is out of date. */
export function forgetMemberRequest(client: CasinoClient): void {
  client._internal.current().memberRequest = undefined
}

/** Reads a reply, or throws a `bad-response` that names the field, but never its value. */
export function readReply<Result>(
  client: CasinoClient,
  { id: operation }: Operation<string>,
  read: Reader<Result>,
  body: unknown,
): Result {
  const reading = { ...dialectOf(client, operation), client, body }
  const result = attempt(() => read(body, reading))
  if (!(result instanceof Misfit)) return result

  const { path, expected } = result
  const field = path.join('.') || 'the reply'
  const detail = `${field} should be ${expected}`
  throw new CasinoError('bad-response', { operation, field, expected, detail })
}
