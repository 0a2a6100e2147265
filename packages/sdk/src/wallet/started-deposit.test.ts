import * as sdk from '@casino/sdk'
import { describe, expect, it } from 'vitest'
import { setup } from '#test/client.js'
import { memoryStorage } from '#test/scripted.js'

const DAY_MS = 86_400_000

async function wallet({ rewrite = (body) => body, ...options } = {}) {
  const deviceStorage = memoryStorage()
  const context = setup({ deviceStorage, statuses: sdk.contractStatuses, ...options })
  const { client, sandbox, network } = context
  const faults = { isListDown: false }
  network.intercept = async (request, pass) => {
    if (faults.isListDown && request.url.includes('/recharge/list')) throw new TypeError('lost')
    const response = await pass()
    return Response.json(
      JSON.parse(await response.text(), (key, value) => rewrite(value, key)),
      response,
    )
  }
  const [pix, cashier] = await sdk.listPaymentMethods(client)
  const start = (amount, method = pix) => sdk.startDeposit(client, { amount, method })
  const last = () => sandbox.ledger().deposits.at(-1).orderNumber
  return {
    ...context,
    faults,
    cashier,
    start,
    last,
    started: (choice?) => sdk.getStartedDeposit(client, choice),
  }
}

it('gives a Pix code, which its member finds again in a new tab and sign-in', async () => {
  const { client, sandbox, start, last, reload, storage } = await wallet()
  const created = await start(5000)
  expect(created).toMatchObject({ orderNumber: last(), pixCode: expect.stringMatching(/^000201/) })
  expect(Date.parse(created.expiresAt) - client.clock.now()).toBeCloseTo(DAY_MS, -5)

  storage.entries.clear()
  const next = reload()
  next.session.setToken(sandbox.signIn('demo02'))
  expect(await sdk.getStartedDeposit(next)).toBeNull()
  next.session.setToken(sandbox.signIn())
  expect(await sdk.getStartedDeposit(next)).toMatchObject({
    state: 'unpaid',
    pixCode: created.pixCode,
  })
  sandbox.payPixCode(created.pixCode)
  expect(await sdk.getStartedDeposit(next)).toMatchObject({ state: 'completed', isInBalance: true })
})

it('keeps the first deposit’s link when a second is refused', async () => {
  const { start, started, cashier } = await wallet()
  const { payUrl } = await start(50_000, cashier)
  await expect(start(1, cashier)).rejects.toThrow('validation')
  expect(await started()).toMatchObject({ amount: 50_000, payUrl, state: 'unpaid' })
})

it.each([false, true])(
  'tells two deposits of one amount apart (list down: %s)',
  async (isListDown) => {
    const bare = (value, key) => (key === 'pay_url' ? 'https://pay.example/' : value)
    const { sandbox, start, started, last, faults, cashier } = await wallet({ rewrite: bare })
    faults.isListDown = isListDown
    await start(50_000, cashier)
    const first = last()
    await start(50_000, cashier)
    sandbox.settleDeposit(last(), 'approve')
    faults.isListDown = false
    expect(await started()).toMatchObject({ orderNumber: last(), state: 'completed' })
    expect(await started({ orderNumber: first })).toMatchObject({ state: 'unpaid' })
  },
)

it('lists what is unpaid, until it is cancelled or forgotten', async () => {
  const { client, start, started } = await wallet({ account: 'invitee01' })
  const [first, second] = [await start(5000), await start(6000)]
  const unpaid = async () => (await sdk.listUnpaidDeposits(client)).map(({ pixCode }) => pixCode)
  expect(await unpaid()).toEqual([second.pixCode, first.pixCode])

  await sdk.cancelDeposit(client, second)
  expect([await unpaid(), (await started()).state]).toEqual([[first.pixCode], 'cancelled'])
  sdk.forgetStartedDeposit(client, { memberId: (await sdk.getMember(client)).id })
  expect(await started()).toMatchObject({ orderNumber: first.orderNumber })
})

it('calls a deposit expired after a day, though its record stays pending', async () => {
  const pending = (value, key) => (key === 'status' && value === 'expired' ? 1 : value)
  const { client, sandbox, start, started, cashier } = await wallet({ rewrite: pending })
  await start(50_000, cashier)
  sandbox.clock.advance(2 * DAY_MS)
  client.session.setToken(sandbox.signIn())
  expect(await started()).toMatchObject({ state: 'expired', record: { status: 'pending' } })
  expect(await sdk.listUnpaidDeposits(client)).toEqual([])
})

it('follows its own row, though the reply names a gateway’s order or an older number', async () => {
  const gateway = (body) => (body?.pix_code && body.code ? { ...body, bill_no: 'GW-55' } : body)
  const { sandbox, start, started, last } = await wallet({ rewrite: gateway })
  await start(5000)
  sandbox.settleDeposit(last(), 'approve')
  expect(await started()).toMatchObject({ state: 'completed', orderNumber: last() })
})

it('doesn’t offer an ended deposit again once its row has left the list', async () => {
  const { sandbox, network, start, started } = await wallet()
  sandbox.settleDeposit((await start(5000)).orderNumber, 'refuse')
  expect((await started()).state).toBe('failed')
  network.intercept = () => Response.json([])
  expect((await started()).state).toBe('unconfirmed')
})

describe('without declared statuses', () => {
  const fromZero = (value, key) =>
    key === 'status' && typeof value === 'number' ? value - 1 : value

  it('credits neither of two deposits of one amount, of which one was paid', async () => {
    const options = { account: 'invitee01', statuses: undefined, rewrite: fromZero }
    const { sandbox, start, reload } = await wallet(options)
    const both = [await start(5000), await start(5000)]
    sandbox.settleDeposit(both[0].orderNumber, 'refuse')
    sandbox.settleDeposit(both[1].orderNumber, 'approve')
    for (const { orderNumber } of both) {
      expect((await sdk.getStartedDeposit(reload(), { orderNumber })).state).toBe('unconfirmed')
    }
  })

  it('credits no unpaid deposit by another’s money, and asks for none whose status has moved', async () => {
    const options = { account: 'invitee01', statuses: undefined, rewrite: fromZero }
    const { client, sandbox, start, started } = await wallet(options)
    const [method] = await sdk.listPaymentMethods(client)
    const paidElsewhere = async (amount) =>
      sandbox.payPixCode((await sdk.createDeposit(client, { amount, method })).pixCode)
    await sdk.createDeposit(client, { amount: 1000, method })
    const { pixCode } = await start(5000)
    await paidElsewhere(5000)
    await sdk.getMember(client)
    expect((await started()).state).toBe('unpaid')
    sandbox.payPixCode(pixCode)
    expect([(await started()).state, await sdk.listUnpaidDeposits(client)]).toEqual([
      'unconfirmed',
      [],
    ])
  })

  it.each([
    ['the contract’s', 'approve', undefined, 'completed'],
    ['zero-based', 'approve', fromZero, 'completed'],
    ['zero-based', 'refuse', fromZero, 'unconfirmed'],
  ])(
    'only the balance says that a deposit is in it: %s, %s',
    async (_, decision, rewrite, state) => {
      const options = { account: 'invitee01', statuses: undefined, rewrite }
      const { sandbox, start, reload } = await wallet(options)
      sandbox.settleDeposit((await start(5000)).orderNumber, decision)
      expect(await sdk.getStartedDeposit(reload())).toMatchObject({
        state,
        isInBalance: state === 'completed',
      })
    },
  )
})

it.each([
  [undefined, undefined, undefined],
  [true, undefined, true],
  [undefined, {}, true],
  [true, false, undefined],
])(
  'offers to remove a key by its flag %s and the adapter’s %j: %s',
  async (flag, removePayoutAccount, canRemove) => {
    const rewrite = (value, key) => (key === 'can_remove' ? flag : value)
    const { client } = await wallet({ rewrite, operations: { removePayoutAccount } })
    expect((await sdk.listPayoutAccounts(client))[0].canRemove).toBe(canRemove)
  },
)
