import { safeUrl, type UrlUse } from '../values/safe-url.js'
import { loose, type Reader, reader } from './reader.js'

/** A URL that is safe for `use`, and must be there. */
export function requiredUrl(use: UrlUse): Reader<string, string> {
  return reader(use === 'image' ? 'an image URL' : 'a safe URL', (input, { client }) =>
    safeUrl(input, use, client.baseUrl),
  )
}

/** A URL that is safe for `use`. Any other counts as missing. */
export function url(use: UrlUse): Reader<string | undefined, string | null | undefined> {
  return loose(requiredUrl(use))
}
