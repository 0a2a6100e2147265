import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ACTIVITIES, centavos, DAY, playerOf, start } from '../../test/player.js'

const amount = fc.integer({ min: 1, max: 900_00 }).map((value) => value / 100)
const decision = fc.constantFrom('approve', 'refuse')

const step = fc.oneof(
  fc.tuple(fc.constantFrom('askDeposit', 'deposit', 'withdraw', 'play', 'inviteePlays'), amount),
  fc.tuple(fc.constantFrom('settleDeposit', 'settleWithdrawal'), decision),
  fc.tuple(fc.constant('claim'), fc.constantFrom(...ACTIVITIES)),
  fc.tuple(
    fc.constantFrom('wait', 'recall', 'claimCashback'),
    fc.integer({ min: 0, max: 2 * DAY }),
  ),
)

function actionsOf(player) {
  const { sandbox, books, post } = player
  const settle = (method, list) => (choice) => {
    const order = books()[list].find(({ status }) => status === 'pending')
    if (order) sandbox[method](order.orderNumber, choice)
  }
  return {
    ...player,
    settleDeposit: settle('settleDeposit', 'deposits'),
    settleWithdrawal: settle('settleWithdrawal', 'withdrawals'),
    deposit: (reais) => player.deposit(reais + 10),
    play: (reais) => centavos(reais) <= books().balance && player.play(reais),
    wait: (ms) => sandbox.clock.advance(ms),
    recall: () => post('game/recovery_last'),
    claimCashback: () => post('games/rebates/claim'),
    async inviteePlays(reais) {
      const invitee = playerOf(sandbox, 'caio.prado1')
      await invitee.deposit(reais + 10)
      invitee.play(reais)
    },
  }
}

const total = (rows, field, status?) =>
  rows
    .filter((row) => !status || Number(row.status) === status)
    .reduce((sum, row) => sum + centavos(row[field]), 0)

/** Rebuilds the balance from what the API lists, and compares each total with its rows. */
async function expectBooksToAddUp({ get, post, me, books }) {
  const all = { limit: 100_000 }
  const [deposits, withdrawals, bets] = await Promise.all(
    ['recharge/list', 'drawing/list', 'game/record'].map(
      async (path) => (await post(path, all)).data.data,
    ),
  )
  const orders = await get('ordercenter/details', all)
  const bonuses = orders.details.data.filter(({ type }) => type === 'bonus')
  const platforms = (await get('day7/getAllBalance', { currency: 'BRL' })).data
  const member = await me()

  expect(centavos(orders.total_recharge_amount)).toBe(total(deposits, 'money', 2))
  expect(centavos(orders.total_withdraw_amount)).toBe(total(withdrawals, 'money', 2))
  expect(centavos(orders.total_bonus_amount)).toBe(total(bonuses, 'money'))
  expect(centavos(orders.total_fee_amount)).toBe(total(withdrawals, 'counter_fee', 2))
  const fees = (await get('ordercenter/fee', all)).fee.data
  expect(centavos(orders.total_fee_amount)).toBe(total(fees, 'money'))
  expect(centavos(member.total_money)).toBe(total(bets, 'betAmount'))
  expect(centavos(member.money)).toBe(
    total(deposits, 'money', 2) +
      total(bonuses, 'money') +
      total(bets, 'netAmount') -
      total(bets, 'betAmount') -
      total(withdrawals, 'money', 1) -
      total(withdrawals, 'money', 2) -
      total(platforms, 'balance'),
  )

  let running = 0
  const lowest = Math.min(...books().entries.map(({ amount }) => (running += amount)))
  expect(running).toBe(centavos(member.money))
  expect(lowest).toBeGreaterThanOrEqual(0)
}

test('bets, deposits, order totals and the balance add up after any actions', async () => {
  const steps = fc.array(step, { maxLength: 30, size: 'max' })
  await fc.assert(
    fc.asyncProperty(fc.nat(), steps, async (seed, sequence) => {
      const player = start('demo01', { seed })
      expect(player.books().balance).toBeGreaterThanOrEqual(1000_00)
      const actions = actionsOf(player)
      for (const [name, argument] of sequence) await actions[name](argument)
      await expectBooksToAddUp(player)
    }),
    { seed: 1, numRuns: 60 },
  )
})

test.each([
  ['demo02', {}],
  ['demo01', { scenarios: ['vip'] }],
  ['demo01', { records: 10_000 }],
])('the history of %s with %o adds up', async (account, options) => {
  const player = start(account, options)
  expect(player.books().bets.length).toBeGreaterThan(options.records ?? 0)
  await expectBooksToAddUp(player)
})
