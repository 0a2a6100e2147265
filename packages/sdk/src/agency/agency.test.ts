import { createInviteLink, listAgencyRewards, listInvitations, readInviteCode } from '@casino/sdk'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { setup } from '#test/client.js'

test('a link gives its code back, and keeps the rest of the address', () => {
  const property = fc.property(fc.stringMatching(/^[\w-]{1,20}$/), (code) => {
    const link = createInviteLink('https://site.test/login?view=register&invite=OLD#top', code)
    expect(link).toBe(`https://site.test/login?view=register&invite=${code}#top`)
    expect(readInviteCode(link)).toBe(code)
  })
  fc.assert(property, { seed: 1 })
})

test.each([
  ['?invite=AB1', 'AB1'],
  ['/login?utm=x&invite=%20AB1%E2%80%8B', 'AB1'],
  ['/login?invite=<script>', undefined],
  ['/login?invite=', undefined],
  ['not a link', undefined],
])('%s holds the code %s', (link, code) => {
  expect(readInviteCode(link)).toBe(code)
})

test('direct and indirect rewards add up to their totals', async () => {
  const { items, totals } = await listAgencyRewards(setup().client, { limit: 100 })
  const sum = (relation) =>
    items.reduce((total, row) => total + (row.relation === relation ? row.amount : 0), 0)
  expect(sum('direct')).toBeGreaterThan(0)
  expect(totals).toMatchObject({ directReward: sum('direct'), indirectReward: sum('indirect') })
})

test('subordinates come in numbered pages', async () => {
  const { client } = setup()
  const all = await listInvitations(client)
  const second = await listInvitations(client, { page: 2, limit: 1 })
  expect(second).toMatchObject({ page: 2, items: [all.items[1]], total: all.totals.invited })
})
