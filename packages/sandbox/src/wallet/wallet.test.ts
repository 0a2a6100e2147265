import { describe, expect, test } from 'vitest'
import { centavos, playerOf, start } from '../../test/player.js'

describe('deposits', () => {
  test('are credited on approval, once', async () => {
    const { sandbox, askDeposit, books, me } = start('invitee01')
    await askDeposit(19.99)
    expect((await me()).money).toBe('0.00')
    const [{ orderNumber }] = books().deposits
    sandbox.settleDeposit(orderNumber, 'approve')
    expect(() => sandbox.settleDeposit(orderNumber, 'approve')).toThrow('already been settled')
    expect(await me()).toMatchObject({ money: '19.99', ml_money: 19.99 })
  })

  test('two identical calls make two orders', async () => {
    const { askDeposit, books } = start('invitee01')
    await Promise.all([askDeposit(50), askDeposit(50)])
    expect(books().deposits).toHaveLength(2)
  })

  test.each([
    [0, 1, 'invalid-amount'],
    [9.99, 1, 'below-minimum'],
    [10, 1, undefined],
    [5000, 1, undefined],
    [5000.01, 1, 'above-maximum'],
    [50, 9, 'unknown-method'],
  ])('%d by method %i: %s', async (reais, method, reason) => {
    expect((await start().askDeposit(reais, method)).reason).toBe(reason)
  })

  test('the list pages, newest first, and filters by status and São Paulo time', async () => {
    const { post, books, deposit } = start()
    await deposit(33)
    const list = async (filter) => (await post('recharge/list', filter)).data
    const numbers = books().deposits.map(({ orderNumber }) => orderNumber)
    const second = await list({ page: 2, limit: 3 })
    expect(second.data.map(({ bill_no }) => bill_no)).toEqual(numbers.reverse().slice(3, 6))
    expect((await list({ status: 3 })).data).toMatchObject([{ money: '80.00' }])
    const noon = '2026-06-17 12:00:00'
    expect((await list({ start_at: noon, end_at: noon })).data).toMatchObject([{ money: '33.00' }])
    expect((await list({ start_at: '2026-06-17 12:00:01' })).total).toBe(0)
  })
})

describe('withdrawals', () => {
  test('leave the balance at once, and come back in full when refused', async () => {
    const { sandbox, withdraw, books } = start()
    const { balance } = books()
    await withdraw(100)
    expect(books().balance).toBe(balance - 100_00)
    sandbox.settleWithdrawal(books().withdrawals.at(-1).orderNumber, 'refuse')
    expect(books().balance).toBe(balance)
  })

  test('cost 1%, and 5% more until deposits are wagered, each rounded half up', async () => {
    const { withdraw, deposit, play, post } = start()
    const feeOf = async (reais) => {
      await withdraw(reais)
      return centavos((await post('drawing/list', {})).data.data[0].counter_fee)
    }
    await deposit(10)
    play(9.99)
    expect(await feeOf(20.5)).toBe(21 + 103)
    play(0.01)
    expect(await feeOf(20.5)).toBe(21)
  })

  test.each([
    [19.99, {}, 422, 'below-minimum'],
    [5000.01, {}, 422, 'above-maximum'],
    [5000, {}, 200, 'insufficient-balance'],
    [50, { qk_pwd: '000000' }, 422, 'wrong-withdrawal-password'],
    [50, { account: '61930528442' }, 422, 'invalid'],
  ])('%d with %o is refused and moves nothing', async (reais, changes, http, reason) => {
    const { withdraw, books } = start()
    const before = books()
    expect(await withdraw(reais, changes)).toMatchObject({ http, reason })
    expect(books()).toEqual(before)
  })

  test("another member's payout account and card are out of reach", async () => {
    const { sandbox, withdraw, send, get } = start()
    const other = playerOf(sandbox, 'demo02')
    const [{ id }] = (await other.get('memberbanks/display')).data
    expect((await withdraw(50, { member_bank_id: id })).http).toBe(403)
    const [card] = (await get('member/bank')).data
    expect((await other.send('DELETE', `member/bank/${card.id}`)).status).toBe(404)
    await send('DELETE', `member/bank/${card.id}`)
    expect((await get('member/bank')).data).toEqual([])
  })
})

describe('payout accounts', () => {
  const save = (player, account_type, account_number, cpf = '28461739078') =>
    player.post('memberbanks/save', { account_type, account_number, cpf, account_name: 'Marina' })

  test.each([
    ['CPF', 'account', '00345678958', '003.456.789-58'],
    ['CNPJ', 'cnpj', '12ABC34501DE35', '12ABC34501DE36'],
    ['PHONE', 'phone_number', '+5555987654321', '+5520987654321'],
    ['EMAIL', 'email', 'a!b@example.com', 'Ab@example.com'],
    ['EVP', 'evp', '0b9a1f64-7c2e-1d3a-0f55-6e8d2c4b7a10', '0b9a1f647c2e1d3a0f556e8d2c4b7a10'],
  ])('a %s key must be valid and canonical, and can be paid', async (type, field, good, bad) => {
    const player = start()
    expect((await save(player, type, bad)).reason).toBe('invalid-pix-key')
    expect((await save(player, type, good, '11111111111')).reason).toBe('invalid-cpf')
    await save(player, type, good)
    expect((await save(player, type, good)).reason).toBe('pix-key-exists')
    expect((await player.withdraw(50, { [field]: good })).status).toBe('success')
  })

  test.each([
    ['EMAIL', 'a@example.com', '28461739078', undefined],
    ['EMAIL', 'a@example.com', '00345678958', 'own-cpf-only'],
    ['CPF', '00345678958', '28461739078', 'own-cpf-only'],
    ['CNPJ', '12ABC34501DE35', '28461739078', 'own-cpf-only'],
  ])('with ownCpfOnly, %s %s held by %s: %s', async (type, key, cpf, reason) => {
    expect((await save(start('demo01', { ownCpfOnly: true }), type, key, cpf)).reason).toBe(reason)
  })
})

test('funds at platforms come back once', async () => {
  const { get, post, books } = start()
  const held = async () =>
    (await get('day7/getAllBalance', { currency: 'BRL' })).data
      .map(({ balance }) => centavos(balance))
      .filter(Boolean)
  const { balance } = books()
  expect(await held()).toEqual([35_00, 12_00])
  await post('game/recovery_last')
  await post('game/recovery_last')
  expect(await held()).toEqual([])
  expect(books().balance).toBe(balance + 47_00)
})
