import { once } from 'node:events'
import { createServer, request as forward } from 'node:http'
import { buffer } from 'node:stream/consumers'

const MONEY = /^\/api\/(drawing|recharge\/online)(\?|$)/

/**
 * A proxy before the site at `target`, on a free port. It can reset a connection after the server
 * has acted on a transfer, and Chromium then sends the request again without telling the page.
 */
export async function startProxy(target, { keys }) {
  const proxy = {
    /** The idempotency key of each deposit or withdrawal that came through. */
    transfers: [],
    /** How many more replies to a transfer are reset. */
    resets: 0,
    /** Answers every transfer but the first with a refusal, as a back end's own guard would. */
    refusesRepeats: false,
    /** Fails every other call of the API, from the first transfer on. */
    failsAfterwards: false,
  }

  function refuse(response, status, message) {
    response.writeHead(status, { 'Content-Type': 'application/json' })
    response.end(JSON.stringify({ status: 'error', code: status, message }))
  }

  async function answer(request, response) {
    const { url, method, headers } = request
    const isTransfer = method === 'POST' && MONEY.test(url)
    const isLater = proxy.transfers.length > 0
    if (isTransfer) proxy.transfers.push(headers['idempotency-key'])
    if (isLater && isTransfer && proxy.refusesRepeats) return refuse(response, 422, 'Repetido.')
    if (isLater && proxy.failsAfterwards && url.startsWith('/api/')) {
      return refuse(response, 502, 'Bad gateway')
    }

    const plain = { ...headers, 'accept-encoding': 'identity' }
    const sent = request.pipe(forward(new URL(target).origin + url, { method, headers: plain }))
    const [reply] = await once(sent, 'response')
    let body = await buffer(reply)
    if (isTransfer && proxy.resets-- > 0) return request.socket.resetAndDestroy()
    // The brand's one setting is turned off in the built page, which saves a second build.
    if (!keys && reply.headers['content-type']?.includes('html')) {
      body = String(body).replace('"idempotency":true', '"idempotency":false')
      delete reply.headers['content-length']
    }
    response.writeHead(reply.statusCode, reply.headers).end(body)
  }

  const server = createServer({ keepAliveTimeout: 60_000 }, (request, response) =>
    answer(request, response).catch(() => response.destroy()),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${server.address().port}`
  return Object.assign(proxy, { url, stop: () => server.close().closeAllConnections() })
}
