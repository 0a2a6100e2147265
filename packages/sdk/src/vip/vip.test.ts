import { claimActivity, getVip, listReliefPayments, listVipRewards, vipProgress } from '@casino/sdk'
import { expect, test } from 'vitest'
import { setup } from '#test/client.js'
import { ok, scripted } from '#test/scripted.js'

async function progressAt(userviplvl) {
  const { client } = scripted(
    ok({
      uservip: { userviplvl, totalrecharge: '1200.00', totalbetting: 300.1 },
      data: {
        0: { level: '2', deposit_money: 1000, bet_money: 5000 },
        3: { level: 1, deposit_money: 100, bet_money: 200 },
      },
    }),
  )
  return vipProgress(await getVip(client))
}

test('the next level asks for what is missing of each target', async () => {
  expect(await progressAt(1)).toMatchObject({
    current: { level: 1 },
    next: {
      level: { level: 2 },
      deposit: { value: 100_000, target: 100_000, remaining: 0 },
      wager: { value: 30_010, target: 500_000, remaining: 469_990 },
    },
  })
})

test('there is no level below the table, and no next one at its top', async () => {
  expect(await progressAt(0)).toMatchObject({ current: undefined, next: { level: { level: 1 } } })
  expect(await progressAt(2)).toMatchObject({ current: { level: 2 }, next: undefined })
})

test('a bet brings the next level closer by its stake', async () => {
  const { client, sandbox } = setup({ account: 'demo01' })
  const before = await getVip(client)
  sandbox.playRound({ stake: 200, outcome: 'loss' })
  expect((await getVip(client)).wagered).toBe(before.wagered + 200)
})

test('the rewards add up to their total', async () => {
  const { items, totals } = await listVipRewards(setup().client, { limit: 100 })
  expect(totals.amount).toBeGreaterThan(0)
  expect(items.reduce((sum, row) => sum + row.amount, 0)).toBe(totals.amount)
})

test('a claimed relief heads its history', async () => {
  const { client } = setup()
  const { reward } = await claimActivity(client, { activity: 'loss-relief' })
  const { items } = await listReliefPayments(client)
  expect(items[0]).toMatchObject({ amount: reward, rateBasisPoints: 800 })
})
