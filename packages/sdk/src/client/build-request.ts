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
  const [path = '', search] = (override.path ?? operation.path).replace(/^\/*/, '/').split('?')
  const all = mapFields(operation, contractFields, override.request)
  const fields = Object.fromEntries(
    Object.entries(all).filter(([name]) => !path.includes(`{${name}}`)),
  )
  const query = { ...Object.fromEntries(new URLSearchParams(search)), lang: languageCode(client) }

  const becamePost = method !== operation.method
  if (method !== 'get' && (operation.fieldsIn !== 'query' || becamePost)) {
    const body = operation.fieldsIn === 'form' ? toFormData(fields) : fields
    return { method, path, init: { params: { query, path: all }, body } }
  }
  if (secretsIn(contractFields).length > 0) {
    const detail = 'its override would put a password in the URL'
    throw new CasinoError('rejected', { operation: operation.id, detail })
  }
  return { method, path, init: { params: { query: { ...query, ...fields }, path: all } } }
}

function mapFields({ id }: Operation, fields: object, map?: (fields: object) => object): object {
  try {
    return map?.(fields) ?? fields
  } catch {
    // No `cause`: it may quote the fields, and so a password.
    throw new CasinoError('rejected', { operation: id, detail: 'its `request` override threw' })
  }
}

function toFormData(fields: object): FormData {
  const form = new FormData()
  for (const [name, value] of Object.entries(fields)) form.set(name, String(value))
  return form
}
