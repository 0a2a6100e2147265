import { describe, expect, test } from 'vitest'
import { takeBreaches } from '#test/breaches.js'
import { checkedFetch } from '#test/contract.js'
import { loadContract } from '../../../scripts/contract.js'
import { playerOf, start } from '../test/player.js'

const { document, operations } = await loadContract()

/** Sends an operation with the contract's own example, as the given player. */
async function sendExample(player, { method, path, parameters, requestBody }, id = '1', key?) {
  const own = { member_id: id, currency: 'BRL' }
  const required = parameters
    .map((part) => (part.$ref ? document.components.parameters[part.$ref.split('/').pop()] : part))
    .filter((parameter) => parameter.in === 'query' && parameter.required && parameter.name in own)
  const query = Object.fromEntries(required.map(({ name }) => [name, own[name]]))
  const described = requestBody?.$ref
    ? document.components.requestBodies[requestBody.$ref.split('/').pop()]
    : requestBody
  const example = described?.content['application/json']?.example
  const body = example?.member_id
    ? { ...example, member_id: id, name: player.account ?? '' }
    : example
  const address = path.replace('/api/', '').replace('{id}', '1')
  return player.send(method.toUpperCase(), address, { query, body, key })
}

describe.each(operations)('$operationId', (operation) => {
  test('has a handler, whose reply fits the contract', async () => {
    const player = start()
    const reply = await (await sendExample(player, operation)).json()
    // An example may name a record that demo01 lacks, which is refused with a reason.
    expect(reply.status === 'success' || 'reason' in reply, reply.message).toBe(true)
    expect(player.sandbox.handlers.map(({ info }) => info.header)).toContain(
      `${operation.method.toUpperCase()} *${operation.path.replace('{id}', ':id')}`,
    )
  })

  test('honours an idempotency key, unless it is a read', async () => {
    const player = start()
    const first = await sendExample(player, operation, '1', 'k1')
    const books = player.books()
    // Under another sign-in, since one of the calls ends its own.
    const second = await sendExample(playerOf(player.sandbox, 'demo01'), operation, '1', 'k1')
    const isRead = operation['x-effect'] === 'read'
    expect(second.headers.get('Idempotent-Replayed')).toBe(isRead ? null : 'true')
    expect(operation.parameters.some(({ $ref }) => $ref?.endsWith('/idempotencyKey'))).toBe(!isRead)
    expect(player.books()).toEqual(books)
    if (!isRead)
      expect([second.status, await second.text()]).toEqual([first.status, await first.text()])
  })

  test('asks for a sign-in and bars demo accounts as the contract says', async () => {
    const visitor = await sendExample(start(null), operation)
    expect(visitor.status === 401).toBe(operation.security === undefined)

    const { reason } = await (await sendExample(start('trial01'), operation, '5')).json()
    expect(reason === 'demo-account').toBe(operation['x-effect'] === 'money')
  })
})

test('the sandbox answers nothing under /api that the contract lacks', () => {
  const { handlers } = start().sandbox
  expect(handlers.filter(({ info }) => info.path.startsWith('*/api/'))).toHaveLength(
    operations.length,
  )
})

describe('checkedFetch', () => {
  const answering = (body) => checkedFetch(async () => Response.json(body))
  const done = { status: 'success', code: 200 }
  const json = { method: 'POST', headers: { 'Content-Type': 'application/json' } }

  test.each([201, 204])('lets only a write answer %i', async (status) => {
    const fetch = checkedFetch(async () => new Response(null, { status }))
    for (const path of ['auth/logout', 'game/recovery_last'])
      await fetch(`https://api.test/api/${path}?lang=pt`, { method: 'POST' })
    expect(takeBreaches()).toEqual([`recallFunds may not answer ${status}`])
  })

  test.each([
    ['a reply', 'auth/me?lang=pt', { method: 'POST' }, /getMember reply .*'data'/],
    ['a query', 'auth/logout', { method: 'POST' }, /logout query .*'lang'/],
    ['a body', 'member/password/verify?lang=pt', { ...json, body: '{}' }, /body .*'password'/],
    ['a missing body', 'member/password/verify?lang=pt', json, /has no body/],
    ['a path', 'nowhere', {}, /not in the contract/],
  ])('notes %s that breaks the contract', async (_, path, init, breach) => {
    await answering(done)(`https://api.test/api/${path}`, init)
    expect(takeBreaches()).toEqual([expect.stringMatching(breach)])
  })
})
