import { expect, test } from 'vitest'
import { ACTIVITIES, playerOf, start } from '../../test/player.js'

function setup(options?) {
  const player = start('demo01', options)
  async function control(path, body?) {
    const init = body && { method: 'POST', body: JSON.stringify(body) }
    const response = await player.sandbox.fetch(`/__sandbox/${path}`, init)
    return response.ok ? response.json() : { http: response.status, ...(await response.json()) }
  }
  return { ...player, control }
}

test('sign-in gives a token, and captcha an answer', async () => {
  const { sandbox, control, captcha } = setup()
  const { token } = await control('sign-in', { account: 'demo02' })
  expect((await playerOf(sandbox, 'demo02', token).me()).name).toBe('demo02')
  const [first, second] = [await captcha(), await captcha()]
  expect(await control(`captcha?key=${first.key}`)).toEqual({ code: first.captcha })
  expect(await control('captcha')).toEqual({ code: second.captcha })
})

test('a fresh member has their own books, and something to claim everywhere', async () => {
  const { sandbox, control, books } = setup()
  const before = books()
  const { account, token } = await control('members', {})
  for (const type of ACTIVITIES)
    expect((await playerOf(sandbox, account, token).claim(type)).status).toBe('success')
  expect(books()).toEqual(before)
})

test('pending orders are listed until they are settled', async () => {
  const { control, askDeposit, withdraw, books } = setup()
  const { balance } = books()
  const tierBonus = 3_50
  await askDeposit(70)
  await withdraw(20)
  const { deposits, withdrawals } = await control('pending')
  expect(deposits).toMatchObject([{ account: 'demo01', amount: 70_00 }])
  await control('settle-deposit', { ...deposits[0], decision: 'approve' })
  await control('settle-withdrawal', { ...withdrawals[0], decision: 'approve' })
  await control('play', { stake: 5_00, outcome: 'loss' })
  expect(await control('pending')).toEqual({ deposits: [], withdrawals: [] })
  expect((await control('ledger')).balance).toBe(balance + 45_00 + tierBonus)
})

test('the controls work in an outage, and reset puts everything back', async () => {
  const { sandbox, control, post, books, play } = setup()
  const { clock, scenarios } = sandbox
  const { balance } = books()
  play(10)
  await control('scenarios', { scenarios: ['maintenance'] })
  expect((await control('scenarios')).scenarios).toEqual(['maintenance'])
  const moved = await control('clock', { now: '2027-01-01T00:00:00Z', advanceMs: 1000 })
  expect(moved).toEqual({ now: '2027-01-01T00:00:01.000Z' })
  await control('reset', {})
  expect([books().balance, scenarios.get()]).toEqual([balance, []])
  expect(clock.now().toISOString()).toBe('2026-06-17T15:00:00.000Z')
  expect((await post('auth/me')).http).toBe(401)
})

test.each([
  ['sign-in', { account: 'nobody' }, 'no account "nobody"'],
  ['scenarios', { scenarios: ['fast'] }, 'Unknown scenario "fast"'],
  ['clock', { now: 'soon' }, 'Not a time'],
  ['settle-deposit', { orderNumber: 'R1', decision: 'approve' }, 'order number "R1"'],
  ['settle-deposit', { orderNumber: 'R1' }, 'decision: '],
  ['play', { stake: 9_000_000 }, 'Insufficient balance'],
])('%s with %o names the cause', async (path, body, cause) => {
  const reply = await setup().control(path, body)
  expect(reply).toEqual({ http: 400, message: expect.stringContaining(cause) })
})
