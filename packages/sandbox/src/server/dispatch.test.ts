import { serveSandbox } from '@casino/sandbox/node'
import { expect, onTestFinished, test } from 'vitest'
import { DAY, start } from '../../test/player.js'

const TOMORROW = 'Thu, 18 Jun 2026 15:00:00 GMT'

const REQUESTS = [
  ['/api/dynamicwebs/getdata', {}, 200],
  ['/api/auth/me', { method: 'POST' }, 401],
  ['/api/auth/login2', { method: 'POST', body: '{' }, 422],
  ['/api/nowhere', {}, 404],
  ['/elsewhere', {}, 404],
  ['/__sandbox/clock', {}, 200],
]

test('every reply is dated by the sandbox’s clock, as a fetch and over HTTP', async () => {
  const { sandbox } = start()
  const { url, close } = await serveSandbox(sandbox)
  onTestFinished(close)
  sandbox.clock.advance(DAY)
  for (const send of [sandbox.fetch, fetch])
    for (const [path, init, status] of REQUESTS) {
      const response = await send(url + path, init)
      expect([path, response.status, response.headers.get('Date')]).toEqual([
        path,
        status,
        TOMORROW,
      ])
    }
})

test('CORS lets a page send a key, and read the replay mark, the date and the wait', async () => {
  const { url, close } = await serveSandbox(start().sandbox)
  onTestFinished(close)
  const { headers } = await fetch(`${url}/api/drawing`, { method: 'OPTIONS' })
  expect(headers.get('Access-Control-Allow-Headers')).toContain('Idempotency-Key')
  const reply = await fetch(`${url}/api/drawing`, { method: 'POST' })
  expect(reply.headers.get('Access-Control-Expose-Headers').split(', ')).toEqual(
    expect.arrayContaining(['Idempotent-Replayed', 'Date', 'Retry-After']),
  )
})
