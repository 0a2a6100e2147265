/** What a URL is for. A `return` path is where the site goes after a sign-in. */
export type UrlUse = 'link' | 'image' | 'support' | 'return'

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/
const alsoAllowed: Partial<Record<UrlUse, RegExp>> = {
  image: /^data:image\//i,
  support: /^(mailto|tel):/i,
}

/**
 * Checks a URL from the server or the address bar, and gives it back only if it is https, http on
 * loopback, or a path. Images may also be `data:image/`, and support links `mailto:` or `tel:`.
 * A return path must be a path. A path from a server is on the origin of its `baseUrl`: give that.
 */
export function safeUrl(
  input: unknown,
  use: UrlUse = 'link',
  baseUrl?: string,
): string | undefined {
  if (typeof input !== 'string') return undefined
  const text = input.trim()
  if (alsoAllowed[use]?.test(text)) return text
  // Browsers drop control characters and read `\` as `/`, which can turn a path into a host.
  if (/[\p{Cc}\\]/u.test(text)) return undefined

  try {
    if (/^\/(?!\/)/.test(text)) {
      const { origin, pathname } = new URL(text, baseUrl ?? 'https://site.invalid')
      if (pathname.startsWith('//')) return undefined
      return baseUrl && origin !== globalThis.location?.origin ? origin + text : text
    }
    const { protocol, hostname, username, password } = new URL(text)
    const secure = protocol === 'https:' || (protocol === 'http:' && LOOPBACK.test(hostname))
    const plain = /^https?:\/\//i.test(text) && !username && !password
    return use !== 'return' && secure && plain ? text : undefined
  } catch {
    return undefined
  }
}
