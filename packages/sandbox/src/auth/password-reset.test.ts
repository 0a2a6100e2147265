import { expect, test } from 'vitest'
import { MINUTE, playerOf, start } from '../../test/player.js'

const NEW = { password: 'nova-senha', password_confirmation: 'nova-senha' }
const WRONG = { http: 422, reason: 'wrong-reset-code', errors: { code: [expect.any(String)] } }

const forgot = async ({ post, captcha }, name = 'demo01') =>
  post('auth/password/forgot', { name, ...(await captcha()) })
const reset = ({ post }, code, changes = {}) =>
  post('auth/password/reset', { name: 'demo01', code, ...NEW, ...changes })
const statusOf = async ({ post }) => (await post('auth/me')).http

async function mailed(visitor = start(null)) {
  await forgot(visitor)
  return { visitor, sandbox: visitor.sandbox, code: visitor.sandbox.mail()[0].code }
}

test('a password change ends the member’s other sign-ins, and no one else’s', async () => {
  const here = start()
  const all = [here, playerOf(here.sandbox, 'demo01'), playerOf(here.sandbox, 'demo02')]
  await here.post('member/password/modify', { oldpassword: 'errada', ...NEW })
  expect(await Promise.all(all.map(statusOf))).toEqual([200, 200, 200])
  await here.post('member/password/modify', { oldpassword: 'demo123', ...NEW })
  expect(await Promise.all(all.map(statusOf))).toEqual([200, 401, 200])
})

test('the mailed code sets a new password once, and ends every sign-in', async () => {
  const { visitor, sandbox, code } = await mailed()
  const signedIn = playerOf(sandbox, 'demo01')
  expect((await visitor.get('dynamicwebs/getdata')).data.password_reset).toBe(1)
  expect(code).toMatch(/^\d{6}$/)
  expect((await (await sandbox.fetch('/__sandbox/mail')).json()).mail).toMatchObject([
    { account: 'demo01', to: 'marina@example.com', text: expect.stringContaining(code) },
  ])
  expect(sandbox.mail('demo02')).toEqual([])

  expect((await reset(visitor, code, { name: 'DEMO01' })).status).toBe('success')
  expect(await statusOf(signedIn)).toBe(401)
  expect((await visitor.login('demo01', 'demo123')).reason).toBe('wrong-credentials')
  expect((await visitor.login('demo01', NEW.password)).status).toBe('success')
  expect(await reset(visitor, code)).toMatchObject(WRONG)
})

test('no answer tells whether an account exists or has an e-mail', async () => {
  const { visitor, sandbox, code } = await mailed()
  const asked = await forgot(visitor)
  const refused = await reset(visitor, 'x')
  for (const name of ['demo02', 'nobody']) {
    expect(await forgot(visitor, name)).toEqual(asked)
    expect(await reset(visitor, code, { name })).toEqual(refused)
  }
  expect(sandbox.mail().map(({ account }) => account)).toEqual(['demo01', 'demo01'])
})

test('a wrong captcha sends no mail', async () => {
  const { post, captcha, sandbox } = start(null)
  const body = { name: 'demo01', ...(await captcha()), captcha: '0' }
  expect((await post('auth/password/forgot', body)).reason).toBe('wrong-captcha')
  expect(sandbox.mail()).toEqual([])
})

const guess = (times) => async (visitor) => {
  for (let tries = 0; tries < times; tries++)
    expect(await reset(visitor, 'errado')).toMatchObject(WRONG)
}

async function mistype(visitor) {
  for (let tries = 0; tries < 5; tries++)
    await reset(visitor, 'errado', { password_confirmation: 'outra' })
}

const change = ({ sandbox }) =>
  playerOf(sandbox, 'demo01').post('member/password/modify', { oldpassword: 'demo123', ...NEW })

test.each([
  ['just under 15 minutes', true, ({ sandbox }) => sandbox.clock.advance(15 * MINUTE - 1)],
  ['15 minutes', false, ({ sandbox }) => sandbox.clock.advance(15 * MINUTE)],
  ['four wrong tries', true, guess(4)],
  ['five wrong tries', false, guess(5)],
  ['five slips in the password', true, mistype],
  ['a newer code', false, (visitor) => forgot(visitor)],
  ['a password change', false, change],
])('after %s, the code works: %s', async (_, works, meanwhile) => {
  const { visitor, code } = await mailed()
  await meanwhile(visitor)
  expect(await reset(visitor, code)).toMatchObject(works ? { status: 'success' } : WRONG)
})
