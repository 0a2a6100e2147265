import type { CasinoClient } from './create-casino-client.js'
import { CasinoError } from './error.js'
import { languageCode } from './language-code.js'
import type { Operation, OperationOverride } from './operation.js'
import { secretsIn } from './secrets.js'

/** A call as openapi-fetch takes it. */
export type BuiltRequest = {
  method: string
  path: string
  init: { params: { query: object; path: object }; body?: object }
}

/** Applies the operator's override, and puts each field in the path, the query or the body. */
export function buildRequest(
  client: CasinoClient,
  operation: Operation,
  contractFields: object,
  override: Pick<OperationOverride, 'path' | 'method'> & { request?(fields: object): object } = {},
): BuiltRequest {
  const method = (override.method ?? operation.method).toLowerCase()
  // With the slash, no override can take the token to another host.
  const path = (override.path ?? operation.path).replace(/^\/*/, '/')
  const all = override.request?.(contractFields) ?? contractFields
  const fields = Object.fromEntries(
    Object.entries(all).filter(([name]) => !path.includes(`{${name}}`)),
  )
  const lang = languageCode(client)

  const becamePost = method !== operation.method
  if (method !== 'get' && (operation.fieldsIn !== 'query' || becamePost)) {
    const body = operation.fieldsIn === 'form' ? toFormData(fields) : fields
    return { method, path, init: { params: { query: { lang }, path: all }, body } }
  }
  if (secretsIn(contractFields).length > 0) {
    const detail = 'its override would put a password in the URL'
    throw new CasinoError('rejected', { operation: operation.id, detail })
  }
  return { method, path, init: { params: { query: { lang, ...fields }, path: all } } }
}

function toFormData(fields: object): FormData {
  const form = new FormData()
  for (const [name, value] of Object.entries(fields)) form.set(name, String(value))
  return form
}
