import { safeUrl, type UrlUse } from '../values/safe-url.js'
import { loose, type Reader, reader } from './reader.js'

/** A URL that is safe for `use`. Any other counts as missing. */
export function url(use: UrlUse): Reader<string | undefined, string | null | undefined> {
  return loose(reader<string, string>('a URL', (input) => safeUrl(input, use)))
}
