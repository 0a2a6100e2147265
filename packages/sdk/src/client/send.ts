import type { Client } from 'openapi-fetch'
import { buildRequest } from './build-request.js'
import type { CasinoClient } from './create-casino-client.js'
import { CasinoError, isCasinoError } from './error.js'
import { type FieldNames, readFailure } from './failure.js'
import type { ActionOptions, Operation } from './operation.js'
import { secretsIn } from './secrets.js'

/** How a call's reply is to be understood. */
export type SendOptions = ActionOptions & {
  fieldNames?: FieldNames
  /** Sends no token, and reads a 401 as a refusal: for the calls that lead to a sign-in. */
  anonymous?: boolean
  /** Reads a refusal with HTTP 2xx like any reply: for checks, where "no" is an answer. */
  refusalIsAnswer?: boolean
}

/** Overrides make method and path dynamic, which the contract's `paths` can't express. */
type AnyRequest = (
  method: string,
  path: string,
  init: object,
) => Promise<{ data?: unknown; error?: unknown; response: Response }>

/** Builds a call now, and returns a function that sends it and gives the JSON of a good reply. */
export function prepare(
  client: CasinoClient,
  operation: Operation,
  fields: object,
  options: SendOptions,
): () => Promise<unknown> {
  const { current, change, transport, operations } = client._internal
  const { id } = operation
  const override = operations[id]
  const { method, path, init } = buildRequest(client, operation, fields, override)
  const request = (client.raw satisfies Client<object>).request as AnyRequest
  const signIn = current()

  async function send(mayRepeat: boolean): Promise<unknown> {
    const token = options.anonymous ? null : signIn.token
    const { data, error, response } = await request(method, path, {
      ...init,
      signal: options.signal,
      parseAs: 'text',
      fetch: (built: Request) => transport(built, signIn, token, id),
    })
    const body = response.ok ? readJson(id, data, override?.response) : error
    const context = { ...options, operation: id, secrets: [...secretsIn(fields), token ?? ''] }
    const failure = readFailure(response, body, context)
    if (!failure || (options.refusalIsAnswer && response.ok && failure.kind === 'rejected')) {
      return body
    }

    // A 401 ends only the sign-in that it answers, and only if its token is still the latest.
    if (token && current() === signIn) {
      if (signIn.token !== token) {
        if (mayRepeat && isCasinoError(failure, 'unauthenticated', 'forced-offline')) {
          return send(false)
        }
      } else if (failure.kind === 'unauthenticated') change(null, 'expired')
      else if (failure.kind === 'forced-offline') change(null, 'forced-offline')
    }
    throw failure
  }

  return () => send(operation.effect === 'read')
}

function readJson(operation: string, text: unknown, map?: (body: unknown) => unknown): unknown {
  // No `cause` here: a SyntaxError quotes the body, which may hold a secret.
  let detail = 'the body is not JSON'
  try {
    const json: unknown = JSON.parse(String(text))
    detail = 'its `response` override threw'
    return map ? map(json) : json
  } catch {
    throw new CasinoError('bad-response', { operation, detail })
  }
}
