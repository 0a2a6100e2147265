import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { brotliCompressSync } from 'node:zlib'
import { createSandbox } from '@casino/sandbox'
import { listen } from '../../examples/site/build/listen.js'
import { withSandbox } from '../../examples/site/build/with-sandbox.js'
import { bundle } from '../bundle.js'
import type { Server } from '../serve-site.js'

const html = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><link rel="stylesheet" href="/page.css">
<script type="module" src="/page.js"></script><div id="root"></div>`

/** Serves the floor's page, compressed as the site is. */
export async function serveFloor(): Promise<Server> {
  const banner = readFileSync(new URL('../../examples/site/src/art/welcome.svg', import.meta.url))
  const file = (type: string, body: string | Uint8Array) => ({
    type,
    body: brotliCompressSync(body),
  })
  const files = new Map([
    ['/', file('text/html', html)],
    ['/page.js', file('text/javascript', await bundle('floor/page.tsx'))],
    ['/page.css', file('text/css', await bundle('floor/page.css'))],
    ['/banner.svg', file('image/svg+xml', banner)],
  ])
  const server = createServer(
    withSandbox(createSandbox(), (request, response) => {
      const found = files.get(request.url ?? '')
      if (found) response.writeHead(200, { 'Content-Type': found.type, 'Content-Encoding': 'br' })
      else response.writeHead(404)
      response.end(found?.body)
    }),
  )
  return { url: await listen(server, 0), stop: () => void server.close() }
}
