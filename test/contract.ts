import { Ajv2020 } from 'ajv/dist/2020.js'
import addFormats from 'ajv-formats'
import { loadContract } from '../scripts/contract.js'
import { breaches } from './breaches.js'

const { document, operations } = await loadContract()

// A query's values are all text, so only its validator may coerce them.
const [bodies, queries] = [false, true].map((coerceTypes) =>
  addFormats(
    new Ajv2020({ strict: false, validateSchema: false, inlineRefs: false, coerceTypes }),
  ).addSchema({ components: document.components }, 'contract'),
)

const validators = new Map()

function resolve(part) {
  if (!part?.$ref) return part
  const [, ...keys] = part.$ref.split('/')
  return resolve(keys.reduce((parent, key) => parent[key], document))
}

function check(ajv, label, schema, value) {
  if (!validators.has(label))
    validators.set(
      label,
      ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"contract#/'))),
    )
  const validate = validators.get(label)
  if (!validate(value)) breaches.push(ajv.errorsText(validate.errors, { dataVar: label }))
}

function checkJson(label, text, schemaFor) {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch {
    breaches.push(`${label} is not JSON`)
    return
  }
  const [variant, schema] = schemaFor(value)
  check(bodies, `${label}${variant}`, schema, value)
}

async function checkRequest(operation, request) {
  const { operationId, parameters = [], requestBody } = operation
  const inQuery = parameters.map(resolve).filter((parameter) => parameter.in === 'query')
  const query = {
    type: 'object',
    properties: Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema])),
    required: inQuery.filter(({ required }) => required).map(({ name }) => name),
    additionalProperties: false,
  }
  const sent = Object.fromEntries(new URL(request.url).searchParams)
  check(queries, `${operationId} query`, query, sent)

  const { content = {}, required } = resolve(requestBody) ?? {}
  const type = request.headers.get('Content-Type')?.split(';')[0]
  if (!request.body) {
    if (required) breaches.push(`${operationId} has no body`)
  } else if (!content[type]) breaches.push(`${operationId} takes no ${type} body`)
  else if (type === 'application/json')
    checkJson(`${operationId} body`, await request.clone().text(), () => ['', content[type].schema])
}

async function checkReply({ operationId, responses, 'x-effect': effect }, response) {
  if (response.status === 201 || response.status === 204) {
    if (effect !== 'write') breaches.push(`${operationId} may not answer ${response.status}`)
    return
  }
  // A body that is cut off on the way has nothing to check.
  const text = await response
    .clone()
    .text()
    .catch(() => undefined)
  if (text === undefined) return
  checkJson(`${operationId} reply`, text, (body) => {
    // A refusal may come with HTTP 200.
    const refused = !response.ok || body?.status === 'error' || body?.status === 'fail'
    const { content } = resolve(responses[refused ? 'default' : response.status])
    return [refused ? ' (refusal)' : '', content['application/json'].schema]
  })
}

function operationFor(method, pathname) {
  return operations.find(
    (operation) =>
      operation.method === method.toLowerCase() &&
      new RegExp(`^${operation.path.replace(/\{\w+\}/g, '[^/]+')}$`).test(pathname),
  )
}

/**
 * Wraps a fetch so that every `/api` request and reply is validated against the contract. A breach
 * fails the running test when it ends, so a caller that swallows errors can't hide it.
 */
export function checkedFetch(fetch: typeof globalThis.fetch): typeof globalThis.fetch {
  return async (input, init) => {
    const request = new Request(input, init)
    const { pathname } = new URL(request.url)
    if (!pathname.startsWith('/api/')) return fetch(request)

    const operation = operationFor(request.method, pathname)
    if (!operation) {
      breaches.push(`${request.method} ${pathname} is not in the contract`)
      return fetch(request)
    }
    // Side by side, so that checking doesn't delay the request or change the order of two.
    const [, response] = await Promise.all([checkRequest(operation, request), fetch(request)])
    await checkReply(operation, response)
    return response
  }
}
