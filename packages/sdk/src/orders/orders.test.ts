import { listFees, listOrderAssociations, listOrders } from '@casino/sdk'
import { expect, test } from 'vitest'
import { setup } from '#test/client.js'
import { ok, scripted } from '#test/scripted.js'

const sum = (rows) => rows.reduce((total, row) => total + row.amount, 0)

test.each([
  ['deposit', 'deposited'],
  ['withdrawal', 'withdrawn'],
  ['bonus', 'bonuses'],
  ['fee', 'fees'],
])('completed orders of type %s add up to `%s`', async (type, total) => {
  const { items, totals } = await listOrders(setup().client, { type, limit: 100 })
  expect(totals[total]).toBeGreaterThan(0)
  expect(sum(items.filter((order) => order.status === 'completed'))).toBe(totals[total])
})

test('each fee is associated with the order that it was charged on', async () => {
  const { client } = setup()
  const fees = await listFees(client, { limit: 100 })
  const { items } = await listOrderAssociations(client, { limit: 100 })
  const associated = items.filter((row) => row.type === 'fee')
  expect(sum(fees.items)).toBeGreaterThan(0)
  expect(sum(associated)).toBe(sum(fees.items))
  for (const { orderNumber } of fees.items) {
    expect(associated).toContainEqual(
      expect.objectContaining({ orderNumber, orderType: 'withdrawal' }),
    )
  }
})

test('where a server ignores the filters, rows are filtered and totals of other days dropped', async () => {
  const details = [
    { bill_no: 'B', type: 'bonus', money: 1, created_at: '2026-12-02 10:00:00' },
    { bill_no: 'R', type: 'recharge', money: 9, created_at: '2026-11-02 10:00:00' },
  ]
  const { client } = scripted(ok({ details, total_recharge_amount: '9.00' }))
  expect(await listOrders(client, { type: 'deposit' })).toMatchObject({
    items: [{ orderNumber: 'R', status: 'unknown' }],
    totals: { deposited: 900, fees: undefined },
  })
  const { items, totals } = await listOrders(client, { from: '2026-12-01T00:00:00Z' })
  expect([items, totals]).toMatchObject([[{ orderNumber: 'B' }], undefined])
})
