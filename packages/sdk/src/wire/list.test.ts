import {
  getProtection,
  listAnnouncements,
  listDeposits,
  listGames,
  listPaymentMethods,
  listPayoutAccounts,
  listPlatformBalances,
  listPopularGames,
  listProviders,
  listSupportChannels,
} from '@casino/sdk'
import { describe, expect, it } from 'vitest'
import { ok, scripted } from '#test/scripted.js'

const answering = (data) => {
  const { client } = scripted(ok({ data }))
  client.session.setToken(null)
  return client
}
const game = { id: 1, gameCode: 'giro', name: 'Giro', api_code: 'aurora' }
const method = { id: 1, type: 'pix', desc: 'Pix' }
const pix = {
  id: 1,
  account_type: 'EMAIL',
  account_number: 'ana@example.com',
  account_name: 'Ana',
  cpf: '00345678958',
}

describe.each([
  ['games', async (client) => (await listGames(client)).items, game, 'gameCode'],
  ['popular games', listPopularGames, game, 'name'],
  ['providers', listProviders, { api_code: 'aurora' }, 'api_code'],
  ['payment methods', listPaymentMethods, method, 'type'],
  ['payout accounts', listPayoutAccounts, pix, 'cpf'],
  ['announcements', listAnnouncements, { id: 1, title: 'Olá' }, 'title'],
  ['support channels', listSupportChannels, { id: 1, name: 'Ajuda', link: '/ajuda' }, 'name'],
])('a list of %s', (_, list, row, field) => {
  const odd = { ...row, [field]: null }

  it('leaves out an odd row, and keeps the others', async () => {
    expect(await list(answering([odd, row, null]))).toEqual(await list(answering([row])))
    expect(await list(answering([row]))).toHaveLength(1)
  })

  it('names the field when no row fits', async () => {
    await expect(list(answering([odd, odd]))).rejects.toMatchObject({ field: `data.0.${field}` })
  })
})

it.each(['BANK', 2, null])('leaves out a payout account of type %j', async (account_type) => {
  const plain = { id: 2, account_type, account_number: '48213-7' }
  expect(await listPayoutAccounts(answering([plain, pix]))).toMatchObject([{ id: '1' }])
  expect(await listPayoutAccounts(answering([plain]))).toEqual([])
})

it('leaves out a limit of an unknown kind, and still gives the exclusion', async () => {
  const limits = [{ kind: 'session', period: 'day', minutes: 30 }]
  expect(await getProtection(answering({ limits, restriction: { type: 'exclusion' } }))).toEqual({
    limits: [],
    restriction: { type: 'exclusion' },
  })
})

const deposit = { bill_no: 'R1', money: 10, created_at: '2026-12-01 02:30:00' }

it.each([
  ['min', listPaymentMethods, method, { min: 'dez' }],
  ['max', listPaymentMethods, method, { type: null, max: 'dez' }],
  ['bill_no', listDeposits, deposit, { bill_no: null }],
  ['platType', listPlatformBalances, { platType: 'a', balance: 5 }, { platType: null }],
])('never hides money by leaving out a row: %s', async (field, list, row, fault) => {
  await expect(list(answering([row, { ...row, ...fault }]))).rejects.toMatchObject({
    kind: 'bad-response',
    field: `data.1.${field}`,
  })
})
