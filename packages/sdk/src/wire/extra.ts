import { valueAt } from '../adapter/dialect.js'
import { isRecord } from './is-record.js'

/**
 * The types of the fields that an adapter lists in `extraFields`. Add yours by augmenting it:
 * `declare module '@casino/sdk' { interface ExtraFields { kyc_status: string } }`.
 */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be augmented
export interface ExtraFields {}

/** What can carry fields that the contract lacks. */
export type WithExtra = {
  /** Those of the adapter's `extraFields` that arrived, as they arrived. */
  extra?: Partial<ExtraFields> & Record<string, unknown>
}

const SECRET = /^(?!has_)(.*(pwd|passw|secret)|(bridge|access|refresh|api|remember)_?token)/i

/** A copy of JSON without passwords and sign-in tokens, at any depth. */
export function withoutServerSecrets<Json>(json: Json): Json {
  return JSON.parse(JSON.stringify(json, (key, value) => (SECRET.test(key) ? undefined : value)))
}

/** Adds to what was read from `record` the fields that the adapter lists. */
export function withExtra<Value>(value: Value, record: object, names: readonly string[]): Value {
  const found = names.map((name) => [name, valueAt(record, name)])
  const extra = withoutServerSecrets(Object.fromEntries(found))
  return isRecord(value) && Object.keys(extra).length > 0 ? { ...value, extra } : value
}
