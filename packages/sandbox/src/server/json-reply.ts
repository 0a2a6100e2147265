/** `Response.json`, which Safari has only from version 17. The sandbox also runs in a page. */
export function jsonReply(body: unknown, init: ResponseInit = {}): Response {
  const headers = new Headers(init.headers)
  headers.set('Content-Type', 'application/json')
  return new Response(JSON.stringify(body), { ...init, headers })
}
