import { CasinoError } from './error.js'
import type { SessionStore, SignIn } from './session.js'

const MAX_BODY_BYTES = 16 * 1024 * 1024
// A longer delay overflows, and the timer fires at once.
const MAX_DELAY_MS = 2 ** 31 - 1

/** Sends one request as `signIn`, with `token`, and gives a reply whose body has fully arrived. */
export type Transport = (
  request: Request,
  signIn: SignIn,
  token: string | null,
  operation?: string,
) => Promise<Response>

type TransportOptions = {
  baseUrl: string
  fetch?: (request: Request) => Promise<Response>
  timeoutMs?: number
}

/** Whether the browser knows that it has no network. */
export function isOffline(): boolean {
  return globalThis.navigator?.onLine === false
}

/** Adds what every request needs: the token and its rotation, a time-out and a size cap. */
export function createTransport(store: SessionStore, options: TransportOptions): Transport {
  const { baseUrl, fetch: send = (request) => fetch(request), timeoutMs = 20_000 } = options

  return async (request, signIn, token, operation) => {
    const controller = new AbortController()
    const authorized = token !== null && request.url.startsWith(`${baseUrl}/`)
    if (authorized) request.headers.set('Authorization', `Bearer ${token}`)

    async function exchange(): Promise<Response> {
      request.signal.throwIfAborted()
      const response = await send(new Request(request, { signal: controller.signal }))
      const fresh = response.headers.get('Authorization')?.match(/^Bearer +(\S+)$/i)?.[1]
      // A late reply must not undo a newer sign-in, or a newer rotation.
      const current = authorized && store.current() === signIn && signIn.token === token
      if (current && fresh && fresh !== token) store.change(fresh, 'rotated')

      const { status, headers } = response
      const text = await readBody(response)
      // An error status speaks for itself, even if its body is lost.
      if (status >= 400 || (response.ok && text !== undefined)) {
        return new Response(text || null, { status, headers })
      }
      const detail = response.ok ? 'the body is cut off or over 16 MB' : 'the reply is a redirect'
      throw new CasinoError('bad-response', { operation, status, detail })
    }

    let timer: ReturnType<typeof setTimeout> | undefined
    // Raced, because a custom `fetch` may ignore its signal.
    const interrupted = new Promise<never>((_, reject) => {
      const delay = Math.min(timeoutMs, MAX_DELAY_MS)
      timer = setTimeout(() => reject(new CasinoError('timeout', { operation })), delay)
      request.signal.onabort = () => reject(request.signal.reason)
    })
    try {
      return await Promise.race([exchange(), interrupted])
    } catch (cause) {
      controller.abort()
      if (cause instanceof CasinoError) throw cause
      throw new CasinoError(isOffline() ? 'offline' : 'network', { operation, cause })
    } finally {
      clearTimeout(timer)
    }
  }
}

/** The text without its byte-order mark and blank lines, or `undefined` if cut off or too big. */
async function readBody(response: Response): Promise<string | undefined> {
  const reader = response.body?.getReader()
  const decoder = new TextDecoder()
  let text = ''
  let size = 0
  try {
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      size += chunk.value.length
      if (size > MAX_BODY_BYTES) {
        reader?.cancel().catch(() => {})
        return undefined
      }
      text += decoder.decode(chunk.value, { stream: true })
    }
    return text.trim()
  } catch {
    return undefined
  }
}
