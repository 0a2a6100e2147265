import { isRecord } from '../wire/is-record.js'
import { type Dialect, isAmong, valueAt } from './dialect.js'

/**
 * Puts the parts of a reply where the contract has them, and says in the contract's words whether
 * it means success. With `needsWord`, a reply without the declared word can't pass for one.
 */
export function adaptEnvelope(
  body: unknown,
  { envelope = {}, success }: Dialect,
  needsWord: boolean,
): unknown {
  if (!isRecord(body)) return body
  const adapted = { ...body }
  for (const [part, paths] of Object.entries(envelope)) {
    const found = [paths].flat().map((path) => valueAt(body, path))
    const value = found.find((candidate) => candidate !== undefined)
    if (value !== undefined) adapted[part] = value
  }
  if (!success || (success === 'http' && /^(error|fail)/.test(String(body.status)))) return adapted

  const words = Object.entries(success === 'http' ? {} : success)
  if (words.every(([path, wanted]) => isAmong(valueAt(body, path), wanted))) {
    return { ...adapted, status: 'success', code: 200 }
  }
  if (words.some(([path]) => valueAt(body, path) != null)) return { ...adapted, status: 'fail' }
  return needsWord ? { ...adapted, status: 'unknown' } : adapted
}
