import { type CasinoClient, createCasinoClient } from '@casino/sdk'

/** The real API. With a cookie, only this server talks to it. */
export const API_URL = String(process.env.NEXT_PUBLIC_API_URL)

/** The cookie that holds the token. */
export const TOKEN_COOKIE = 'casino-token'

/** A client for one request, signed in with that request's token. */
export function serverClient(token: string | undefined): CasinoClient {
  const client = createCasinoClient({ baseUrl: API_URL })
  client.session.setToken(token ?? null)
  return client
}
