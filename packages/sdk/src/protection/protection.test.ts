import {
  depositAllowance,
  getProtection,
  pauseAccount,
  removeLimit,
  selfExclude,
  setLimit,
} from '@casino/sdk'
import { expect, test } from 'vitest'
import { setup } from '#test/client.js'
import { ok, scripted } from '#test/scripted.js'

const now = '2026-12-01T15:00:00.000Z'
const tomorrow = '2026-12-02T15:00:00.000Z'

const newMember = () => setup({ account: 'invitee01', sandbox: { now } })

test('limits are centavos or minutes, and a raise or a removal waits', async () => {
  const { client } = newMember()
  await setLimit(client, { kind: 'loss', period: 'week', amount: 10_050 })
  await setLimit(client, { kind: 'loss', period: 'week', amount: 20_000 })
  await setLimit(client, { kind: 'time', minutes: 90 })
  const { limits } = await removeLimit(client, { kind: 'time', period: 'day' })
  expect(limits).toMatchObject([
    {
      kind: 'loss',
      value: 10_050,
      used: 0,
      pending: { value: 20_000, effectiveAt: tomorrow },
    },
    { kind: 'time', value: 90, remaining: 90, pending: { value: undefined } },
  ])
})

test('the tightest deposit limit is the allowance; of equals, the longest', async () => {
  const { client } = newMember()
  const allowanceAfter = async (kind, period, amount) =>
    depositAllowance(await setLimit(client, { kind, period, amount }))
  expect(await allowanceAfter('loss', 'day', 100)).toBeUndefined()
  await allowanceAfter('deposit', 'month', 9000)
  expect(await allowanceAfter('deposit', 'day', 5000)).toMatchObject({
    remaining: 5000,
    period: 'day',
  })
  expect(await allowanceAfter('deposit', 'week', 5000)).toMatchObject({ period: 'week' })
})

test('a pause has an end, and an exclusion without days has none', async () => {
  const { client } = newMember()
  const { restriction } = await pauseAccount(client, { days: 1 })
  expect(restriction).toMatchObject({ type: 'pause', endsAt: tomorrow })
  await selfExclude(client, {})
  expect((await getProtection(client)).restriction).toMatchObject({
    type: 'exclusion',
    endsAt: undefined,
  })
})

test.each([
  [selfExclude, { days: Number.NaN }, 'days'],
  [selfExclude, { days: null }, 'days'],
  [selfExclude, { days: 0 }, 'days'],
  [pauseAccount, { days: 43 }, 'days'],
  [setLimit, { kind: 'time', minutes: 1441 }, 'minutes'],
  [setLimit, { kind: 'deposit', period: 'day', amount: 10.5 }, 'amount'],
])('a bad argument (%#) is named, and nothing is sent', async (action, parameters, name) => {
  const { client, network } = newMember()
  const error = await action(client, parameters).catch((cause) => cause)
  expect([error.kind, Object.keys(error.fieldErrors)]).toEqual(['validation', [name]])
  expect(network.sent()).toEqual([])
})

test.each([
  [{ limits: [{ kind: 'deposit', period: 'day', minutes: 5 }] }, 'data.limits.0.money'],
  [{ limits: [], restriction: { type: 'pause', ends_at: 'soon' } }, 'data.restriction.ends_at'],
])('%j is a bad response', async (data, field) => {
  await expect(getProtection(scripted(ok({ data })).client)).rejects.toMatchObject({ field })
})

test('a change that the server confirms without the new state is still a success', async () => {
  const { client, requests } = scripted(() => ok())
  expect(await setLimit(client, { kind: 'deposit', period: 'day', amount: 5000 })).toBeUndefined()
  expect(await selfExclude(client, {})).toBeUndefined()
  expect(requests).toHaveLength(2)
})
