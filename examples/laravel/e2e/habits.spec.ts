import { expect } from '@playwright/test'
import { caller, registration, siteUrl, solveCaptcha, test } from './fixtures.js'

// The kit is tried against these habits, so one that got lost would weaken other tests unseen.

test('a guest accepts an invitation, and signs in', async ({ url }) => {
  const guest = caller(url)
  const fields = { ...(await registration(url)), referral_code: 'AMIGO1' }
  await guest.post('/api/auth/register2', fields)
  const login = async (password) =>
    guest.post('/api/auth/login2', { ...fields, password, ...(await solveCaptcha(url)) })

  expect(await login('errada')).toMatchObject({ status: 400, json: { ok: false } })
  const me = await caller(url, (await login(fields.password)).result.token).get('/api/auth/me')
  expect(me.result).toMatchObject({ referrer_id: 1, wallet: { balance_cents: 0 } })
  expect(me.text).not.toContain('password')
})

test('it wants its tenant, and has nothing but the main job', async ({ url, member }) => {
  const noTenant = await caller(url).get('/api/games/apisv2', { 'X-Tenant': '' })
  const preflight = await fetch(`${url}/api/drawing`, { method: 'OPTIONS' })

  expect(noTenant).toMatchObject({
    status: 400,
    json: { error: { text: expect.stringContaining('X-Tenant') } },
  })
  expect(preflight.headers.get('Access-Control-Allow-Headers')).toContain('X-Tenant')
  expect((await member.get('/api/language/getList')).status).toBe(404)
  expect((await member.post('/api/auth/me')).status).toBe(405)
})

test('deposits end in words, under a cursor, filtered on UTC', async ({ member }) => {
  const list = async (filter, headers = {}) =>
    (await member.post('/api/recharge/list', filter, headers)).result
  const statuses = (page) => page.data.map((row) => row.status)
  const deposit = async () =>
    (await member.post('/api/recharge/online', { payment_id: 1, amount_cents: 7700 })).result

  for (const status of ['declined', 'canceled']) {
    const { checkout_url } = await deposit()
    expect((await member.get(checkout_url)).text).toContain('R$ 77,00')
    const back = await member.post(checkout_url, { status })
    expect(back.headers.get('Location')).toBe(`${siteUrl}/recharge-payment`)
    expect((await member.post(checkout_url, { status: 'paid' })).status).toBe(400)
  }
  await deposit()
  expect(await member.balance()).toBe(100_000)

  const first = await list({ limit: 2, page: 2, status: 'paid' })
  const second = (await member.post(first.next_page_url, { limit: 2 })).result
  expect([first, second].flatMap(statuses)).toEqual(['awaiting', 'canceled', 'declined', 'paid'])
  expect(statuses(await list({}, { 'X-Minutes-Later': '31' }))[0]).toBe('expired')

  const newest = Date.parse(first.data[0].created_at)
  const utc = (time) => new Date(time).toISOString().slice(0, 19).replace('T', ' ')
  expect(statuses(await list({ start_at: utc(newest), end_at: utc(newest) }))[0]).toBe('awaiting')
  expect(statuses(await list({ start_at: utc(newest + 1000) }))).toEqual([])
})

test('games are paged, filtered and searched, and take a bet', async ({ member }) => {
  const games = (query) => member.get(`/api/games/listsv2?${query}`)
  const paged = await games('category=slot&per_page=10&page=3')
  const [game, ...others] = (await games('search=VOO DO SABIÁ')).result

  expect(paged.json.meta.pagination).toMatchObject({ total: 24, count: 4, total_pages: 3 })
  expect([game.name, others]).toEqual(['Voo do Sabiá', []])
  expect(game.thumbnail).toMatch(/^\/storage\//)
  expect((await member.get(game.thumbnail)).text).toContain('<svg')
  expect((await member.get('/api/games/apisv2')).result[0].categories).toContain('crash')

  const launched = await member.post('/api/day7/day7LoginV2', { game_code: game.code })
  await member.post(launched.result.launch_url)
  expect((await member.get(launched.result.launch_url)).text).toContain('R$ 997,50')
})

test('a withdrawal needs the exact account id, and is reviewed once', async ({ member }) => {
  const withdraw = (change = {}) => member.post('/api/drawing', { ...member.withdrawal, ...change })
  const [rounded] = (await member.get('/api/memberbanks/display')).result

  expect((await withdraw({ pix_account_id: rounded.id })).status).toBe(422)
  for (const change of [{ pin: '000000' }, { amount_cents: 100_001 }]) {
    expect(await withdraw(change)).toMatchObject({ status: 200, json: { ok: false } })
  }
  for (const verdict of ['approve', 'reject']) {
    const order = `/back-office/withdrawals/${(await withdraw()).result.reference}`
    expect((await member.post(`${order}/${verdict}`)).status).toBe(204)
    expect((await member.post(`${order}/reject`)).status).toBe(400)
  }
  await withdraw()

  expect(await member.withdrawals()).toMatchObject(
    ['in_review', 'rejected', 'sent'].map((status) => ({ status, fee_cents: 45 })),
  )
  expect(await member.balance()).toBe(94_000)
})
