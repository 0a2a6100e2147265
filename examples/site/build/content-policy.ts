import type { Brand } from '../src/brand/config.js'

function originOf(address: string | undefined): string[] {
  return address && URL.canParse(address) ? [new URL(address).origin] : []
}

/** The Content-Security-Policy for a brand: its own origin, its API's, and those it names. */
export function contentPolicy({ api, origins, liveStreamUrl }: Brand): string {
  const own = ["'self'", ...originOf(api.baseUrl)]
  const directives = {
    'default-src': ["'none'"],
    'script-src': ["'self'"],
    'style-src': ["'self'"],
    'font-src': ["'self'"],
    'manifest-src': ["'self'"],
    'worker-src': ["'self'"],
    'connect-src': own,
    'img-src': [...own, 'data:', ...origins.images],
    'media-src': [...own, ...originOf(liveStreamUrl), ...origins.streams],
    'frame-src': [...own, ...origins.games],
    'form-action': ["'self'"],
    'base-uri': ["'none'"],
  }
  return Object.entries(directives)
    .map(([name, sources]) => [name, ...new Set(sources)].join(' '))
    .join('; ')
}
