import { isRecord } from '../wire/is-record.js'
import { CasinoError, type CasinoErrorKind } from './error.js'
import { redact } from './secrets.js'

/** The action's own name for each wire field, where camel case doesn't give it. */
export type FieldNames = Readonly<Record<string, string>>

type Context = {
  operation: string
  secrets: readonly string[]
  fieldNames?: FieldNames
  anonymous?: boolean
}

const kindByStatus: Record<number, CasinoErrorKind> = {
  401: 'unauthenticated',
  408: 'timeout',
  422: 'validation',
  429: 'rate-limited',
  451: 'region-blocked',
  503: 'maintenance',
}

/** The error that a reply stands for, if any. The HTTP status decides first, then the body. */
export function readFailure(
  { status, headers }: Response,
  json: unknown,
  { operation, secrets, fieldNames, anonymous }: Context,
): CasinoError | undefined {
  const body = isRecord(json) ? json : {}
  const code = Number.parseInt(String(body.code), 10)
  const refused = body.status === 'error' || body.status === 'fail' || code < 200 || code > 299

  let kind: CasinoErrorKind | undefined = [body.message, body.error].includes('Unauthenticated.')
    ? 'unauthenticated'
    : kindByStatus[status]
  if (status === 401 && /^(true|1)$/.test(String(body.force_offline))) {
    kind = 'forced-offline'
  }
  if (anonymous && (kind === 'unauthenticated' || kind === 'forced-offline')) kind = 'rejected'
  kind ??= status >= 500 ? 'server' : status >= 400 || refused ? 'rejected' : undefined
  if (!kind) return undefined

  const words = (value: unknown): string | undefined =>
    typeof value === 'string' && value && kind !== 'server' ? redact(value, secrets) : undefined
  const names: FieldNames = { money: 'amount', qk_pwd: 'withdrawalPassword', ...fieldNames }
  let fieldErrors: Record<string, string[]> | undefined
  for (const [wireName, texts] of Object.entries(isRecord(body.errors) ? body.errors : {})) {
    const name = Object.hasOwn(names, wireName) ? String(names[wireName]) : camelCase(wireName)
    // Several wire fields can stand for one parameter.
    const messages = [fieldErrors?.[name], texts].flat().flatMap((text) => words(text) ?? [])
    fieldErrors = { ...fieldErrors, [name]: messages }
  }

  return new CasinoError(kind, {
    operation,
    status,
    code: Number.isNaN(code) ? undefined : code,
    reason: typeof body.reason === 'string' ? /^[\w-]+$/.exec(body.reason)?.[0] : undefined,
    serverMessage: words(body.message) ?? words(body.error),
    fieldErrors,
    retryAfterSeconds: readRetryAfter(headers.get('Retry-After') ?? ''),
  })
}

function camelCase(name: string): string {
  return name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase())
}

function readRetryAfter(header: string): number | undefined {
  const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000
  return Number.isNaN(seconds) ? undefined : Math.max(0, Math.ceil(seconds))
}
