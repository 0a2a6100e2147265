import { getStatement } from '@casino/sdk'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { setup } from '#test/client.js'
import { ACTIVITIES, DAY, playerOf } from '../../../sandbox/test/player.js'

const decision = fc.constantFrom('approve', 'refuse')
const step = fc.oneof(
  fc.tuple(
    fc.constantFrom('askDeposit', 'deposit', 'withdraw', 'play'),
    fc.integer({ min: 20, max: 1200 }),
  ),
  fc.tuple(fc.constantFrom('settleDeposit', 'settleWithdrawal'), decision),
  fc.tuple(fc.constant('claim'), fc.constantFrom(...ACTIVITIES)),
  fc.tuple(fc.constantFrom('wait', 'recall', 'claimCashback'), fc.integer({ min: 0, max: DAY })),
)
const steps = fc.array(step, { minLength: 4, maxLength: 12 })

function actionsOf(sandbox) {
  const player = playerOf(sandbox, 'demo01')
  const settle = (control, list) => (verdict) => {
    const order = player.books()[list].find(({ status }) => status === 'pending')
    if (order) sandbox[control](order.orderNumber, verdict)
  }
  return {
    ...player,
    settleDeposit: settle('settleDeposit', 'deposits'),
    settleWithdrawal: settle('settleWithdrawal', 'withdrawals'),
    play: (reais) => reais * 100 <= player.books().balance && player.play(reais),
    wait: (ms) => sandbox.clock.advance(ms),
    recall: () => player.post('game/recovery_last'),
    claimCashback: () => player.post('games/rebates/claim'),
  }
}

test('whatever comes before, in and after a period, it adds up to the ledger’s change', async () => {
  const seen = new Set()
  const property = fc.asyncProperty(steps, steps, steps, async (before, during, after) => {
    const { client, sandbox } = setup({ sandbox: { now: '2026-06-17T15:00:00Z' } })
    const actions = actionsOf(sandbox)
    // Records are dated to the second, so each bound keeps clear of them.
    async function live(stretch) {
      for (const [name, value] of stretch) await actions[name](value)
      const time = new Date(+sandbox.clock.now() + 2000).toISOString()
      sandbox.clock.advance(4000)
      const { balance, atPlatforms } = sandbox.ledger()
      return { time, money: balance + atPlatforms }
    }
    const [start, end] = [await live(before), await live(during), await live(after)]
    client.session.setToken(sandbox.signIn())

    const all = await getStatement(client, { from: start.time, to: end.time })
    expect(all).toMatchObject({ change: end.money - start.money, complete: true, missing: [] })
    const received = all.deposited + all.bonuses + all.refunded + all.won
    const spent = all.withdrawn + all.pendingWithdrawals + all.refusedWithdrawals + all.wagered
    expect(received - spent).toBe(all.change)
    expect(all.days.reduce((sum, day) => sum + day.change, 0)).toBe(all.change)

    for (const [name, value] of Object.entries(all)) if (value > 0) seen.add(name)
    for (const { source, at } of sandbox.ledger().entries)
      if (at > Date.parse(start.time) && at < Date.parse(end.time)) seen.add(source)
  })
  await fc.assert(property, { seed: 1, numRuns: 40 })
  const sums = ['pendingDeposits', 'pendingWithdrawals', 'refusedWithdrawals', 'refunded', 'fees']
  expect([...seen]).toEqual(expect.arrayContaining([...sums, 'deposit-tier', 'betting-rebate']))
})
