import { afterEach, expect, test, vi } from 'vitest'
import { DAY, playerOf, start } from '../../test/player.js'

const FIFTY = { money: '50.00', payment_id: 1, payment_type: 'pix', payment_desc: 'Pix' }

const deposit = (player, key, body = FIFTY, query = {}) =>
  player.send('POST', 'recharge/online', { body, key, query })
const outcome = async (response) => ({
  http: response.status,
  replayed: response.headers.get('Idempotent-Replayed'),
  ...(await response.json()),
})
const count = (player) => player.books().deposits.length

afterEach(() => vi.useRealTimers())

test('a repeat gets the first reply, in any language and order of fields', async () => {
  const player = start('invitee01')
  const first = await outcome(await deposit(player, 'a'))
  const reordered = Object.fromEntries(Object.entries(FIFTY).reverse())
  const second = await outcome(await deposit(player, 'a', reordered, { lang: 'en' }))
  expect(first).toMatchObject({ status: 'success', replayed: null })
  expect(second).toEqual({ ...first, replayed: 'true' })
  expect(count(player)).toBe(1)
})

test('another key, no key, or another member acts again', async () => {
  const player = start('invitee01')
  for (const key of ['a', 'b', undefined, undefined]) await deposit(player, key)
  expect(count(player)).toBe(4)
  const other = await outcome(await deposit(playerOf(player.sandbox, 'demo02'), 'a'))
  expect(other).toMatchObject({ status: 'success', replayed: null })
})

test('of ten requests sent side by side, one acts', async () => {
  const player = start('invitee01')
  const replies = await Promise.all(Array.from({ length: 10 }, () => deposit(player, 'a')))
  const fresh = replies.filter(({ ok, headers }) => ok && !headers.has('Idempotent-Replayed'))
  expect([fresh.length, count(player)]).toEqual([1, 1])
})

test('another body or another call under a used key is 422, and the key keeps its reply', async () => {
  const player = start('invitee01')
  await deposit(player, 'a')
  const reused = { http: 422, reason: 'idempotency-key-reused', replayed: null }
  const more = { ...FIFTY, money: '60.00' }
  expect(await outcome(await deposit(player, 'a', more))).toMatchObject(reused)
  const recall = await player.send('POST', 'game/recovery_last', { key: 'a' })
  expect(await outcome(recall)).toMatchObject(reused)
  expect(await outcome(await deposit(player, 'a'))).toMatchObject({ http: 200, replayed: 'true' })
  expect(count(player)).toBe(1)
})

test('a repeat is 409 while the first runs', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  const player = start('invitee01', { scenarios: ['slow'] })
  const first = deposit(player, 'a')
  while (vi.getTimerCount() === 0) await new Promise(setImmediate)
  player.sandbox.scenarios.set([])
  const early = await outcome(await deposit(player, 'a'))
  expect(early).toMatchObject({ http: 409, reason: 'idempotency-key-in-use' })
  vi.runAllTimers()
  const reply = await outcome(await first)
  expect(await outcome(await deposit(player, 'a'))).toEqual({ ...reply, replayed: 'true' })
  expect(count(player)).toBe(1)
})

test('a refusal is kept, even when its cause has gone', async () => {
  const player = start('invitee01')
  await player.post('protection/pause', { days: 1 })
  player.sandbox.clock.advance(DAY - 1)
  await deposit(player, 'a')
  player.sandbox.clock.advance(1)
  const repeat = await outcome(await deposit(player, 'a'))
  expect(repeat).toMatchObject({ http: 403, reason: 'paused', replayed: 'true' })
  expect((await outcome(await deposit(player, 'b'))).status).toBe('success')
})

test('a key is kept for 24 hours', async () => {
  const player = start('invitee01')
  for (const [step, deposits] of [
    [0, 1],
    [DAY - 1, 1],
    [1, 2],
  ]) {
    player.sandbox.clock.advance(step)
    await deposit(player, 'a')
    expect(count(player)).toBe(deposits)
  }
})

test.each([
  ['expired', 401],
  ['forced-offline', 401],
  ['rate-limited', 429],
  ['region-blocked', 451],
  ['maintenance', 503],
])('under %s nothing is kept, replayed or forgotten', async (scenario, http) => {
  const player = start('invitee01')
  for (const replayed of [null, 'true']) {
    player.sandbox.scenarios.set([scenario])
    expect(await outcome(await deposit(player, 'a'))).toMatchObject({ http, replayed: null })
    player.sandbox.scenarios.set([])
    expect(await outcome(await deposit(player, 'a'))).toMatchObject({ http: 200, replayed })
  }
  expect(count(player)).toBe(1)
})

test('a lost reply is replayed whole', async () => {
  const player = start('invitee01', { scenarios: ['lost-reply'] })
  await expect((await deposit(player, 'a')).text()).rejects.toThrow()
  const repeat = await outcome(await deposit(player, 'a'))
  expect(repeat).toMatchObject({ status: 'success', replayed: 'true', pay_url: expect.any(String) })
  expect(count(player)).toBe(1)
})

test.each(['', 'k'.repeat(256)])('a key of the wrong length is refused (%#)', async (key) => {
  const player = start('invitee01')
  expect((await outcome(await deposit(player, key))).reason).toBe('invalid-idempotency-key')
  expect(count(player)).toBe(0)
})

test("visitors share their keys, but only the same request gets one's token back", async () => {
  const visitor = start(null)
  const send = async (path, body) => outcome(await visitor.send('POST', path, { body, key: 'a' }))
  const joana = {
    name: 'joana',
    password: 'segredo',
    password_confirmation: 'segredo',
    phone: '+5511987654321',
    realname: 'Joana Reis',
    ...(await visitor.captcha()),
  }
  const first = await send('auth/register2', joana)
  expect(first.token).toEqual(expect.any(String))

  const others = [
    ...Object.entries(joana).map(([name, value]) => [
      'auth/register2',
      { ...joana, [name]: value.slice(0, -1) + (value.endsWith('0') ? '2' : '0') },
    ]),
    ['auth/register2', { ...joana, invite_code: 'ABC123' }],
    ['auth/login2', joana],
    ['auth/password/forgot', joana],
  ]
  for (const [path, body] of others) {
    const reply = await send(path, body)
    expect(reply).toMatchObject({ http: 422, reason: 'idempotency-key-reused', replayed: null })
    expect(JSON.stringify(reply)).not.toContain(first.token)
  }
  expect(await send('auth/register2', joana)).toEqual({ ...first, replayed: 'true' })

  const member = playerOf(visitor.sandbox, 'invitee01')
  expect(await outcome(await deposit(member, 'a'))).toMatchObject({ http: 200, replayed: null })
  const signedIn = await member.send('POST', 'auth/register2', { body: joana, key: 'a' })
  expect(await outcome(signedIn)).toMatchObject({ replayed: 'true' })
})
