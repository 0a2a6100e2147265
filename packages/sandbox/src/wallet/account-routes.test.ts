import { expect, test } from 'vitest'
import { playerOf, start } from '../../test/player.js'

const ACCOUNT = {
  account_type: 'EMAIL',
  account_number: 'iara@example.com',
  account_name: 'Iara Campos',
  cpf: '28461739078',
}

test('a withdrawal has its order number, and keeps its destination when the key is removed', async () => {
  const { get, post, withdraw } = start()
  const [saved] = (await get('memberbanks/display')).data
  expect(saved.can_remove).toBe(1)
  const { bill_no } = await withdraw(50)

  expect((await post('memberbanks/delete', { id: saved.id })).status).toBe('success')
  expect((await get('memberbanks/display')).data).toEqual([])
  const rows = (await post('drawing/list', {})).data.data
  expect(rows[0]).toMatchObject({ bill_no, status: 1 })
  const destination = { account: saved.cpf, name: 'Marina Duarte', member_bank_id: saved.id }
  expect(rows).toMatchObject(Array(4).fill({ ...destination, payment_type: 'CPF' }))

  const again = { ...destination, payment_type: 'CPF', cpf_id: saved.cpf, qk_pwd: '123456' }
  const { reason } = await post('drawing', { ...again, money: '50.00' })
  expect(reason).toBe('unknown-payout-account')
})

test('another member’s key cannot be removed', async () => {
  const { sandbox, get } = start()
  const { data } = await get('memberbanks/display')
  const reply = await playerOf(sandbox, 'demo02').post('memberbanks/delete', { id: data[0].id })
  expect(reply.reason).toBe('not-found')
  expect((await get('memberbanks/display')).data).toEqual(data)
})

test('under ownCpfOnly, removing the first key does not free its CPF', async () => {
  const { get, post } = start('invitee01', { ownCpfOnly: true })
  await post('memberbanks/save', ACCOUNT)
  await post('memberbanks/delete', { id: (await get('memberbanks/display')).data[0].id })
  const other = await post('memberbanks/save', { ...ACCOUNT, cpf: '61930528442' })
  expect(other.reason).toBe('own-cpf-only')
  expect((await post('memberbanks/save', ACCOUNT)).status).toBe('success')
})

test.each([
  ['1', false],
  ['123 456', false],
  ['  ', false],
  ['A.', false],
  ['Zé', true],
  ['李明', true],
  ['3 Marias Ltda.', true],
])('%j is a name: %s', async (name, isName) => {
  const { post, register } = start('invitee01')
  for (const [field, reply] of [
    ['account_name', await post('memberbanks/save', { ...ACCOUNT, account_name: name })],
    ['realname', await post('auth/info/update', { realname: name })],
    ['realname', await register({ realname: name })],
  ])
    expect(reply).toMatchObject(
      isName
        ? { status: 'success' }
        : { reason: 'invalid-name', errors: { [field]: [expect.any(String)] } },
    )
})
