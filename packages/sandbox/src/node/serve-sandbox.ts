import { once } from 'node:events'
import { createServer } from 'node:http'
import type { Sandbox } from '../create-sandbox.js'
import { createMiddleware } from './middleware.js'

/** A sandbox that is listening. */
export type SandboxServer = { url: string; close(): Promise<void> }

const HOST = '127.0.0.1'

// A fixed list of headers, as real back ends have, so any other custom header fails here too.
const CORS = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Methods': 'GET, POST, DELETE',
  'Access-Control-Allow-Headers': 'Accept, Authorization, Content-Type, Idempotency-Key',
  'Access-Control-Expose-Headers': 'Authorization, Date, Idempotent-Replayed, Retry-After',
  'Access-Control-Max-Age': '600',
}

/** Serves a sandbox on loopback, with CORS. Without a `port` it takes a free one. */
export async function serveSandbox(
  sandbox: Sandbox,
  { port = 0 }: { port?: number } = {},
): Promise<SandboxServer> {
  const middleware = createMiddleware(sandbox)
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(CORS)) response.setHeader(name, value)
    response.setHeader('Date', sandbox.clock.now().toUTCString())
    if (request.method === 'OPTIONS') response.writeHead(204).end()
    else
      middleware(request, response, (error) => {
        const message = error ? String(error) : 'The sandbox answers under /api/ and /__sandbox/.'
        response.writeHead(error ? 500 : 404, { 'Content-Type': 'application/json' })
        response.end(JSON.stringify({ message }))
      })
  })
  await once(server.listen(port, HOST), 'listening')

  const address = server.address()
  return {
    url: `http://${HOST}:${typeof address === 'object' && address ? address.port : port}`,
    async close() {
      server.close().closeAllConnections()
      await once(server, 'close')
    },
  }
}
