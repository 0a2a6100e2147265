const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/

/** An address under `/__sandbox`. Clients refuse plain http off loopback, so there it is a path. */
export function linkTo(request: Request, path: string): string {
  const { origin, protocol, hostname } = new URL(request.url)
  return `${protocol === 'https:' || LOOPBACK.test(hostname) ? origin : ''}/__sandbox${path}`
}
