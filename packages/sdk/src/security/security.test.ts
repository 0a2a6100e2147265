import {
  bindEmail,
  changePassword,
  changeWithdrawalPassword,
  getMember,
  verifyPassword,
} from '@casino/sdk'
import { expect, it } from 'vitest'
import { setup } from '#test/client.js'
import { scripted } from '#test/scripted.js'

const refusedOn = (name) => ({ fieldErrors: { [name]: [expect.any(String)] } })

it('verifies the right password, and refuses a wrong one without signing out', async () => {
  const { client } = setup()
  await expect(verifyPassword(client, { password: 'errada' })).rejects.toMatchObject(
    refusedOn('password'),
  )
  expect(await verifyPassword(client, { password: 'demo123' })).toBe('verified')
})

it('skips the check only where the back end has no such call', async () => {
  const verify = (status) =>
    verifyPassword(scripted(() => new Response('<html>', { status })).client, { password: 'x' })
  expect(await verify(404)).toBe('skipped')
  expect(await verify(405)).toBe('skipped')
  await expect(verify(500)).rejects.toMatchObject({ kind: 'server' })
})

it.each([
  ['login', changePassword, 'demo123', 'segredo2'],
  ['withdrawal', changeWithdrawalPassword, '123456', '730154'],
])('changes the %s password, and blames the right field', async (_, change, old, fresh) => {
  const { client } = setup()
  await change(client, { currentPassword: old, newPassword: fresh })
  await expect(
    change(client, { currentPassword: old, newPassword: '999111' }),
  ).rejects.toMatchObject(refusedOn('currentPassword'))
  await expect(
    change(client, { currentPassword: fresh, newPassword: fresh }),
  ).rejects.toMatchObject(refusedOn('newPassword'))
})

it('binds an e-mail address', async () => {
  const { client } = setup()
  await bindEmail(client, { email: 'maria@example.com' })
  expect(await getMember(client)).toMatchObject({ email: 'maria@example.com' })
})
