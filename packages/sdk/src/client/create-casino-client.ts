import createClient, { type Client } from 'openapi-fetch'
import type { paths } from '../generated/contract.js'
import type { OperationOverrides } from './operation.js'
import { createSessionStore, type Session, type SessionStore } from './session.js'
import { type CasinoStorage, createSafeStorage } from './storage.js'
import { createTransport, type Transport } from './transport.js'

/** Options of `createCasinoClient`. */
export type CasinoClientOptions = {
  /** The API's address, without `/api`. In a browser it may be relative to the page. */
  baseUrl: string
  /** The site's id, for a back end that serves several. */
  site?: string
  /** A BCP 47 tag. Defaults to `pt-BR`. */
  language?: string
  /** The back end's code for a language, where it isn't `pt`, `en`, `zh_cn` and the like. */
  languageCodes?: Readonly<Record<string, string>>
  /** Holds the token. Defaults to session storage, or memory where that is missing or blocked. */
  storage?: CasinoStorage
  fetch?: (request: Request) => Promise<Response>
  /** The time for a whole call, body included. Defaults to 20,000. */
  timeoutMs?: number
  /** The zone of times that carry none: an IANA name or `UTC+8`. Defaults to São Paulo's. */
  serverTimeZone?: string
  /** How the operator's back end differs from the contract. */
  operations?: OperationOverrides
}

/** What actions take as their first argument. */
export type CasinoClient = {
  readonly baseUrl: string
  readonly site: string | undefined
  readonly serverTimeZone: string
  /** For another language, use `{ ...client, language }`: the copy shares the session. */
  readonly language: string
  readonly languageCodes: Readonly<Record<string, string>>
  readonly session: Session
  /** The client's storage. It never throws. */
  readonly storage: CasinoStorage
  /** The typed openapi-fetch client, with token, time-out and size cap, but no money guards. */
  readonly raw: Client<paths>
  /** @internal Not covered by the package's versioning. */
  readonly _internal: SessionStore & { transport: Transport; operations: OperationOverrides }
}

/** Creates a client. Two clients share nothing but the storage that they are given. */
export function createCasinoClient(options: CasinoClientOptions): CasinoClient {
  const baseUrl = resolveBaseUrl(options.baseUrl)
  // Newer Node has a global `sessionStorage`, which would hand one request's token to the next.
  const storage = createSafeStorage(() => options.storage ?? window.sessionStorage)
  const store = createSessionStore(storage)
  const transport = createTransport(store, { ...options, baseUrl })

  return {
    baseUrl,
    site: options.site,
    serverTimeZone: options.serverTimeZone ?? 'America/Sao_Paulo',
    language: options.language ?? 'pt-BR',
    languageCodes: options.languageCodes ?? {},
    session: store.session,
    storage,
    raw: createClient<paths>({
      baseUrl,
      headers: { Accept: 'application/json' },
      // Following a redirect would send a password or a money call to a second address.
      redirect: 'manual',
      fetch: (request) => transport(request, store.current(), store.current().token),
    }),
    _internal: { ...store, transport, operations: options.operations ?? {} },
  }
}

function resolveBaseUrl(baseUrl: string): string {
  try {
    const url = new URL(baseUrl || '/', globalThis.location?.origin)
    if (typeof baseUrl === 'string' && /^https?:$/.test(url.protocol)) {
      return url.origin + url.pathname.replace(/\/+$/, '')
    }
  } catch {
    // The message below covers it.
  }
  throw new TypeError(`baseUrl must be an http(s) address, not "${baseUrl}".`)
}
