import type { OperationOverrides } from '../adapter/adapter.js'
import { type CasinoClient, createCasinoClient } from '../client/create-casino-client.js'
import type { Transport } from '../client/transport.js'
import type { Known, ReadId } from './reads.js'
import { refuseWrites } from './refuse-writes.js'

/** Which back end to check, and as whom. */
export type Target = {
  baseUrl: string
  token: string
  overrides: OperationOverrides
  site?: string
  /** The origin of the site's pages. */
  origin?: string
  timeoutMs?: number
}

/** The way to a back end. It sends each call once, and answers a repeat from the first reply. */
export type Connection = {
  target: Target
  known: Known
  /** Every token so far. The last is the one in use. */
  tokens: string[]
  /** The reply to a call, if one came. */
  replyTo(id: ReadId): Promise<Response | undefined>
  /** A signed-in client, whose `response` override for `id` is `response`. */
  client(id: ReadId, response: (body: unknown) => unknown): CasinoClient
}

/** Opens a connection. It sends nothing yet. */
export function connect(target: Target): Connection {
  const { overrides, origin } = target
  const replies = new Map<string, Promise<Response>>()
  const tokens = [target.token]
  const known: Known = {}

  const sendingOnce =
    (transport: Transport): Transport =>
    async (request, signIn, token, id = '') => {
      let reply = replies.get(id)
      if (!reply) {
        await refuseWrites(request, id, target)
        if (origin) request.headers.set('Origin', origin)
        reply = transport(request, signIn, token, id)
        replies.set(id, reply)
      }
      return (await reply).clone()
    }

  // A client for each call, so that a 401 from one doesn't sign out the rest.
  function client(id: ReadId, response: (body: unknown) => unknown): CasinoClient {
    const own: { request?(fields: object): object } | undefined = overrides[id] || undefined
    const request = (fields: object): object => {
      // In a page the SDK fills in `domain` by itself.
      const all =
        origin && 'domain' in fields ? { ...fields, domain: new URL(origin).hostname } : fields
      return own?.request?.(all) ?? all
    }
    const operations = { ...overrides, [id]: { ...own, request, response } }
    const made = createCasinoClient({ ...target, operations })
    const { session, _internal } = made
    session.setToken(tokens.at(-1) ?? null)
    session.subscribe((event) => event === 'rotated' && tokens.push(String(session.getToken())))
    _internal.current().member = known.member
    return { ...made, _internal: { ..._internal, transport: sendingOnce(_internal.transport) } }
  }

  const replyTo: Connection['replyTo'] = async (id) =>
    (await replies.get(id)?.catch(() => undefined))?.clone()

  return { target, known, tokens, replyTo, client }
}
