import { lacksYes, saysNo } from '../client/failure.js'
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
  if (!success) return adapted

  const words = Object.entries(success === 'http' ? {} : success)
  if (words.every(([path, wanted]) => isAmong(valueAt(body, path), wanted))) {
    // What is declared speaks for itself. A `code` below 400 may be any back end's word for yes.
    const rest = { ...body, ...Object.fromEntries(words.map(([path]) => [path, undefined])) }
    const code = Number(rest.code) >= 400 && Number(rest.code) < 600 ? rest.code : undefined
    const isBare = Object.keys(body).every((key) => /^(status|code|message|msg)$/.test(key))
    const isDenied =
      saysNo({ ...rest, code }) || (success === 'http' && needsWord && lacksYes(rest, !isBare))
    if (!isDenied) return { ...adapted, status: 'success', code: 200 }
    // Beside the declared word it is a contradiction, which for money is no clear refusal.
    return success === 'http'
      ? { ...adapted, status: 'fail' }
      : { ...adapted, status: 'success', code: 0 }
  }
  if (words.some(([path]) => valueAt(body, path) != null)) return { ...adapted, status: 'fail' }
  return needsWord ? { ...adapted, status: 'unknown' } : adapted
}
