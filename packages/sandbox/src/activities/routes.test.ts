import { describe, expect, test } from 'vitest'
import { ACTIVITIES, centavos, DAY, playerOf, start } from '../../test/player.js'

describe.each(ACTIVITIES)('%s', (type) => {
  test('pays demo01 what it says, and each reward once', async () => {
    const { check, claim, books } = start()
    const { eligible, quantity, reward, data } = await check(type)
    expect(eligible).toBe(true)
    const { balance } = books()
    const replies = await Promise.all(Array.from({ length: 5 }, () => claim(type)))
    const paid = replies.filter(({ status }) => status === 'success')
    expect(paid).toHaveLength(quantity)
    for (const { reward: amount, prize_id } of paid)
      expect(centavos(amount)).toBe(
        centavos(reward ?? data.find(({ id }) => id === prize_id).reward),
      )
    const total = paid.reduce((sum, reply) => sum + centavos(reply.reward), 0)
    expect(books().balance).toBe(balance + total)
    expect(await check(type)).toMatchObject({ eligible: false, is_claimed: 1 })
  })

  test('is refused in the name of another member, or of nobody', async () => {
    const { claim } = start()
    expect((await claim(type, { member_id: 2 })).http).toBe(403)
    expect((await claim(type, { name: 'demo02' })).http).toBe(403)
    expect(await claim(type, { name: 'nobody' })).toMatchObject({ http: 409, code: 409 })
  })
})

test.each([
  [99.99, '99.99'],
  [100, '110.00'],
  [2000, '1510.00'],
])('a first deposit of %d earns %s', async (reais, reward) => {
  const { claim, deposit } = start('invitee01')
  expect(await claim('ftd')).toMatchObject({ http: 200, message: 'no qualifying recharge' })
  await deposit(reais)
  await deposit(500)
  expect((await claim('ftd')).reward).toBe(reward)
})

test('the daily wheel renews at midnight in São Paulo', async () => {
  const { sandbox, claim } = start()
  await claim('dailywheel')
  sandbox.clock.set('2026-06-17T23:59:59.999-03:00')
  expect((await claim('dailywheel')).reason).toBe('no-spins')
  sandbox.clock.advance(1)
  expect((await claim('dailywheel')).status).toBe('success')
})

test('each R$ 200 deposited gives a spin of the lottery wheel', async () => {
  const { deposit, check, claim } = start('invitee01')
  await deposit(399.99)
  expect(await check('lotterywheel')).toMatchObject({ remainingspins: 1, progress: '199.99' })
  await deposit(10)
  expect((await claim('lotterywheel')).remainingspins).toBe(1)
})

test.each(['dailywheel', 'lotterywheel'])("%s's chances add up to 100", async (type) => {
  const { data } = await start().check(type)
  expect(data.reduce((sum, { chance }) => sum + chance, 0)).toBe(100)
})

test("relief is 8% of one São Paulo day's net loss, on the next day only", async () => {
  const { sandbox, deposit, play, check, claim, post } = start('invitee01')
  await deposit(290)
  const { payout } = play(10, 'win')
  sandbox.clock.set('2026-06-17T23:59:59.999-03:00')
  play((100_00 + payout - 10_00) / 100, 'loss')
  expect((await claim('dailyrescue')).message).toBe('not eligible to receive')
  sandbox.clock.advance(1)
  play(50, 'loss')
  expect((await claim('dailyrescue')).reward).toBe('8.00')
  expect((await post('cover/history', {})).data.data).toMatchObject([{ loss_money: '100.00' }])
  sandbox.clock.advance(DAY)
  expect((await check('dailyrescue')).reward).toBe('4.00')
  sandbox.clock.advance(DAY)
  expect((await check('dailyrescue')).eligible).toBe(false)
})

describe('the recharge rebate', () => {
  test('is 20% of a deposit of 100 or more, once five times as much has followed', async () => {
    const { deposit, check, claim } = start('invitee01')
    await deposit(99.99)
    await deposit(100)
    for (let count = 0; count < 5; count++) await deposit(99.99)
    const { data } = await check('rechargerebate')
    expect(data).toMatchObject([{ required_amount: '500.00', progress: '499.95', eligible: false }])
    expect((await claim('rechargerebate', { id: data[0].id })).status).toBe('fail')
    await deposit(10)
    expect((await claim('rechargerebate', { id: data[0].id })).reward).toBe('20.00')
  })

  test.each([
    [30 * DAY, undefined],
    [30 * DAY + 1, 'event-ended'],
  ])('after %i ms: %s', async (wait, reason) => {
    const { sandbox, deposit, check, claim } = start('invitee01')
    await deposit(100)
    await deposit(500)
    sandbox.clock.advance(wait)
    const { id, is_expired } = (await check('rechargerebate')).data.at(-1)
    expect(is_expired).toBe(Boolean(reason))
    expect((await claim('rechargerebate', { id })).reason).toBe(reason)
  })
})

describe('the agency', () => {
  const iara = { uid: 3, phone: '+5511987650003', invite_code: 'AMIGO2' }

  test('an invitee earns R$ 100 at R$ 50 deposited, and commission two levels up', async () => {
    const { sandbox, post, check, claim, register } = start('demo02')
    await post('agency/subordinate/register', iara)
    const invitee = playerOf(sandbox, 'invitee01')
    await invitee.deposit(40)
    expect((await check('invitationactivity')).eligible).toBe(false)
    await invitee.deposit(10)
    invitee.play(10)
    await register({ invite_code: 'AMIGO3' })
    await playerOf(sandbox, 'joana').deposit(200)
    expect((await claim('invitationactivity')).reward).toBe('100.00')

    const { data, statistic } = await post('agency/inviterecord', {})
    expect(statistic).toEqual({ direct_reward: '101.03', indirect_reward: 1, total_invited: 2 })
    expect(data.data).toMatchObject([
      { type: 'indirect', reward: 1 },
      { type: 'direct', reward: 101.03 },
    ])
  })

  test.each([
    [{ phone: '+5511987650004' }, 'unknown-user'],
    [{ uid: 999 }, 'unknown-user'],
    [{ invite_code: 'AMIGO1' }, 'foreign-invite-code'],
    [{ uid: 2, phone: '+5521987650002' }, 'circular-invitation'],
    [{ uid: 1, phone: '+5511987650001' }, 'not-a-newcomer'],
  ])('a subordinate with %o is refused', async (changes, reason) => {
    const reply = await start('demo02').post('agency/subordinate/register', { ...iara, ...changes })
    expect(reply).toMatchObject({ http: 422, reason })
  })

  test.each([
    ['has deposited', (invitee) => invitee.deposit(50)],
    ['is about to deposit', (invitee) => invitee.askDeposit(50)],
    ['joined over a week ago', ({ sandbox }) => sandbox.clock.advance(7 * DAY + 1)],
  ])('a member who %s earns nobody an invitation reward', async (_, before) => {
    const { sandbox, post, claim } = start('demo02')
    const invitee = playerOf(sandbox, 'invitee01')
    await before(invitee)
    expect((await post('agency/subordinate/register', iara)).reason).toBe('not-a-newcomer')
    await invitee.deposit(50)
    expect((await claim('invitationactivity')).reason).toBe('not-eligible')
  })

  test('the totals are those of the period, and only a direct invitee counts as valid', async () => {
    const { post } = start()
    const period = { start_at: '2026-06-01 00:00:00' }
    const { data, statistic } = await post('agency/reward', period)
    expect(data.data).toMatchObject([{ type: 'direct', money: '1.60' }])
    expect(statistic).toEqual({ direct_reward: '1.60', indirect_reward: 0, total_invited: 2 })
    expect((await post('agency/inviterecord', period)).statistic).toEqual(statistic)
    const { data: all } = await post('agency/inviterecord', {})
    expect(all.data.filter(({ type }) => type === 'indirect')).toMatchObject([{ is_valid: 0 }])
  })

  test('an invitee has one inviter, and cannot invite them back', async () => {
    const { sandbox, post } = start('demo02')
    await post('agency/subordinate/register', iara)
    expect((await post('agency/subordinate/register', iara)).reason).toBe('already-invited')
    const back = { uid: 2, phone: '+5521987650002', invite_code: 'AMIGO3' }
    const reply = await playerOf(sandbox, 'invitee01').post('agency/subordinate/register', back)
    expect(reply.reason).toBe('circular-invitation')
  })
})

test('a VIP level needs both thresholds, and pays its bonus once', async () => {
  const { deposit, play, post } = start('invitee01')
  const level = async () => (await post('member/vip/info')).uservip.userviplvl
  await deposit(1000)
  play(499.99, 'win')
  expect(await level()).toBe('0')
  play(1000.01, 'win')
  play(10)
  expect(await level()).toBe('2')
  expect((await post('member/vip/history', {})).data.data).toMatchObject([
    { level: 2, money: '15.00' },
    { level: 1, money: '5.00' },
  ])
})
