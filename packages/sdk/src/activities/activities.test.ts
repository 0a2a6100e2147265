import * as sdk from '@casino/sdk'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { setup } from '#test/client.js'
import { ok, scripted } from '#test/scripted.js'

const { activities, checkActivity, claimActivity, findRechargeTier, getMember } = sdk

/** A server that knows member 7, and answers checks and claims as told. */
function server({ check = ok(), claim = ok() }) {
  const context = scripted(({ url }) => {
    if (url.includes('/auth/me')) return ok({ data: { id: 7, name: 'ana', money: 0 } })
    return url.includes('/check') ? check : claim
  })
  return { ...context, claims: () => context.requests.filter(({ url }) => url.includes('/claim')) }
}

const slices = [
  { id: 1, reward: 0 },
  { id: 2, reward: '5.00', icon: 'javascript:alert(1)' },
  { id: 3, reward: 5 },
]
const rebate = { id: 5, is_claimed: 0, required_amount: 500, reward_amount: '20.00' }

describe.each(activities)('%s', (activity) => {
  test('pays what it says until nothing is due, and then sends no claim', async () => {
    const { client, network } = setup()
    const before = (await getMember(client)).balance
    const rewards = []
    while ((await checkActivity(client, { activity })).eligible) {
      rewards.push((await claimActivity(client, { activity })).reward)
    }
    expect(rewards).not.toEqual([])
    expect((await getMember(client)).balance).toBe(rewards.reduce((a, b) => a + b, before))

    expect(await claimActivity(client, { activity })).toMatchObject({ outcome: 'not-eligible' })
    expect(network.sent('/claim')).toHaveLength(rewards.length)
  })

  test('has a check and a claim under their operation ids', async () => {
    const { client } = setup()
    const name = activity.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase())
    const { [`check${name}`]: check, [`claim${name}`]: claim } = sdk
    expect(await check(client)).toEqual(await checkActivity(client, { activity }))
    expect((await claim(client)).reward).toBeGreaterThan(0)
  })
})

test('a spin that starts while another is on its way joins it', async () => {
  const { client, network } = setup()
  const spin = () => claimActivity(client, { activity: 'lottery-wheel' })
  const [first, second] = await Promise.all([spin(), spin()])
  expect(second).toBe(first)
  expect(first).toMatchObject({ spinsLeft: 2, prize: { amount: first.reward } })
  expect(network.sent('/claim')).toHaveLength(1)
})

test('a change of member between check and claim sends no claim', async () => {
  const { client, network, sandbox } = setup()
  network.intercept = async (request, pass) => {
    const response = await pass()
    if (request.url.includes('/check')) client.session.setToken(sandbox.signIn('demo02'))
    return response
  }
  await expect(claimActivity(client, { activity: 'daily-wheel' })).rejects.toMatchObject({
    kind: 'unauthenticated',
  })
  expect(network.sent('/claim')).toEqual([])
})

test.each([
  ['status fail', { status: 'fail', code: 200, message: 'no', data: null }],
  ['a code', { code: 400, message: 'no', data: [] }],
  ['HTTP 400', Response.json({ status: 'error', message: 'no' }, { status: 400 })],
])('a check refused by %s is an answer', async (_, check) => {
  const status = await checkActivity(server({ check }).client, { activity: 'lottery-wheel' })
  expect(status).toMatchObject({ eligible: false, message: 'no', prizes: [] })
})

test.each([
  ['a missing call', Response.json({}, { status: 404 }), 'rejected'],
  ['an unreadable reward', ok({ reward: 'dez' }), 'bad-response'],
])('%s is an error, not an answer', async (_, check, kind) => {
  const checking = checkActivity(server({ check }).client, { activity: 'invitation' })
  await expect(checking).rejects.toMatchObject({ kind })
})

test.each([
  [{ prize_id: '3', reward: 5 }, '3', 500],
  [{ prize_id: 3 }, '3', 500],
  [{ reward: 0 }, '1', 0],
  [{ prize_id: 9, reward: 5 }, undefined, 500],
  [{}, undefined, undefined],
])('a spin answered with %j stops on slice %s', async (answer, id, reward) => {
  const { client } = server({ check: ok({ remainingspins: '1', data: slices }), claim: ok(answer) })
  const result = await claimActivity(client, { activity: 'daily-wheel' })
  expect([result.prize?.id, result.reward]).toEqual([id, reward])
})

test('a wheel without spins is not eligible, and drops an unsafe icon', async () => {
  const { client } = server({ check: ok({ remainingspins: 0, data: slices }) })
  const status = await checkActivity(client, { activity: 'lottery-wheel' })
  expect(status).toMatchObject({ eligible: false, spinsLeft: 0 })
  expect(status.prizes[1]).toEqual({ id: '2', amount: 500 })
})

test.each([
  [{ event_ended_at: '2999-01-01 00:00:00' }, 'claimable'],
  [{ event_ended_at: '2001-01-01 00:00:00' }, 'expired'],
  [{ event_ended_at: '2001-01-01 00:00:00', is_expired: 0 }, 'claimable'],
  [{ event_ended_at: '2001-01-01 00:00:00', is_claimed: '1' }, 'claimed'],
  [{ eligible: false }, 'locked'],
])('a rebate with %j is %s', async (fields, status) => {
  const { client } = server({ check: ok({ data: [{ ...rebate, ...fields }] }) })
  expect(await checkActivity(client, { activity: 'recharge-rebate' })).toMatchObject({
    eligible: status === 'claimable',
    rebates: [{ status, reward: 2000, target: 50_000 }],
  })
})

test('only a rebate row that is due is claimed', async () => {
  const check = ok({ data: [rebate, { ...rebate, id: 6, is_claimed: 1 }] })
  const { client, claims } = server({ check })
  const claim = (rebateId) => claimActivity(client, { activity: 'recharge-rebate', rebateId })
  expect((await claim('6')).outcome).toBe('not-eligible')
  expect((await claim('5')).outcome).toBe('claimed')
  expect(await Promise.all(claims().map((request) => request.json()))).toEqual([
    { member_id: '7', name: 'ana', id: '5' },
  ])
})

test.each([
  ['invitation', { status: 'fail', code: 409 }, 'user-does-not-exist'],
  ['invitation', Response.json({}, { status: 409 }), 'user-does-not-exist'],
  ['invitation', { status: 'fail', code: 400 }, undefined],
  ['loss-relief', { status: 'fail', code: 409 }, undefined],
])('a refused %s claim (%#) has its reason', async (activity, claim, reason) => {
  const error = await claimActivity(server({ claim }).client, { activity }).catch((cause) => cause)
  expect([error.kind, error.reason]).toEqual(['rejected', reason])
})

test('a visitor gets the details of all six, with conditions', async () => {
  const details = await sdk.listActivityDetails(setup({ account: null }).client)
  for (const activity of activities) {
    expect(details.find((entry) => entry.activity === activity).conditions).not.toEqual([])
  }
})

describe('recharge tiers', () => {
  test.each([
    [99_999, undefined],
    [100_000, 'bronze'],
    [500_050, 'bronze'],
    [500_100, 'silver'],
    [1_500_099, 'silver'],
    [1_500_100, 'gold'],
    [3_000_100, 'platinum'],
    [6_000_100, 'diamond'],
    [99_000_000, 'diamond'],
  ])('%i centavos is %s', (total, id) => {
    expect(findRechargeTier(total)?.id).toBe(id)
  })

  test('in any table, in any order, it is the highest tier reached', () => {
    const property = fc.property(fc.uniqueArray(fc.nat(50)), fc.nat(60), (bounds, total) => {
      const tiers = Object.freeze(bounds.map((min) => ({ id: `${min}`, min, max: min })))
      const reached = findRechargeTier(total, tiers)?.min ?? -1
      expect(reached).toBe(Math.max(-1, ...bounds.filter((min) => min <= total)))
    })
    fc.assert(property, { seed: 1 })
  })
})
