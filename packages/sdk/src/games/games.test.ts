import {
  addFavoriteGame,
  gameCategories,
  gameLinkQuery,
  launchGame,
  listBets,
  listFavoriteGames,
  listGames,
  listPopularGames,
  listPromotedGames,
  listProviders,
  listRebateDetails,
  listRebates,
  readGameLink,
  removeFavoriteGame,
} from '@casino/sdk'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { setup } from '#test/client.js'
import { ok, scripted } from '#test/scripted.js'

const wireGame = { id: 1, gameCode: 77, name: 'Onça', gameType: 'slot', api_code: 'aurora' }
const query = (request) => Object.fromEntries(new URL(request.url).searchParams)
const sum = (rows, field) => rows.reduce((total, row) => total + row[field], 0)

describe('the lobby', () => {
  it('has games and providers in each of the eleven categories', async () => {
    const { client } = setup({ account: null })
    expect(gameCategories).toHaveLength(11)
    for (const category of gameCategories) {
      const { items } = await listGames(client, { category })
      expect(new Set(items.map((game) => game.category))).toEqual(new Set([category]))
      const providers = await listProviders(client, { category })
      expect(providers.map(({ code }) => code)).toContain(items[0].provider)
    }
  })

  it('filters by tag and provider together', async () => {
    const { client } = setup({ account: null })
    const [{ provider }] = await listPopularGames(client)
    const { items } = await listGames(client, { tag: 'hot', provider })
    expect(items).not.toEqual([])
    expect(
      items.filter((game) => game.provider !== provider || !game.tags.includes('hot')),
    ).toEqual([])
  })

  it('finds a name in any case, without its accents, and pasted with invisible characters', async () => {
    const { client } = setup({ account: null })
    const { items } = await listGames(client, { limit: 100 })
    const game = items.find(({ name }) => /[çãéó]/.test(name))
    const plain = game.name.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase()
    const found = await listGames(client, { keyword: `\u200b ${plain}\u00a0` })
    expect(found.items).toContainEqual(game)
  })

  it.each([listPopularGames, listPromotedGames])(
    '%o names a member, but no visitor',
    async (list) => {
      const { client, network } = setup()
      await list(client)
      expect(query(network.sent().at(-1)).name).toBe('demo01')
      client.session.setToken(null)
      expect(await list(client)).not.toEqual([])
      expect(query(network.sent().at(-1))).not.toHaveProperty('name')
    },
  )

  it('keeps a game whose optional parts are odd or unsafe', async () => {
    const odd = { gameType: 9, tags: ' hot, ,new', img_url: 'javascript:alert(1)', rtp: '96.50' }
    const { client } = scripted([{ ...wireGame, ...odd }])
    expect(await listGames(client)).toEqual({
      items: [
        {
          id: '1',
          code: '77',
          name: 'Onça',
          provider: 'aurora',
          providerName: 'aurora',
          tags: ['hot', 'new'],
          rtpBasisPoints: 9650,
        },
      ],
      page: 1,
      hasMore: false,
    })
  })
})

it('adds and removes a favourite', async () => {
  const { client } = setup({ account: 'invitee01' })
  const [game] = (await listGames(client)).items
  await addFavoriteGame(client, { gameId: game.id })
  expect(await listFavoriteGames(client)).toEqual([game])
  await removeFavoriteGame(client, { gameId: game.id })
  expect(await listFavoriteGames(client)).toEqual([])
})

describe('launch', () => {
  it('opens the game that a link names, once for two calls', async () => {
    const { client, network } = setup()
    const [game] = (await listGames(client)).items
    const launch = () => launchGame(client, { game: readGameLink(gameLinkQuery(game)) })
    const [first, second] = await Promise.all([launch(), launch()])
    expect(first).toEqual({ url: expect.stringMatching(/^https:/), game })
    expect(second).toBe(first)
    expect(network.sent('day7LoginV2')).toHaveLength(1)
  })

  it.each(['javascript:alert(1)', 'http://games.example/', '//games.example', undefined])(
    'never hands out the address %s, though money may have moved',
    async (game_url) => {
      const { client } = scripted(ok({ game_url }))
      const launch = launchGame(client, { game: { code: 'onca', provider: 'aurora' } })
      await expect(launch).rejects.toMatchObject({ kind: 'outcome-unknown' })
    },
  )

  it('carries any code through a link, and reads nothing from half a link', () => {
    const text = fc.string({ minLength: 1, unit: 'grapheme' })
    const game = fc.record({
      provider: text,
      code: text,
      category: fc.constantFrom(undefined, ...gameCategories),
    })
    fc.assert(
      fc.property(game, (named) => {
        expect(readGameLink(`?${gameLinkQuery(named)}`)).toEqual(named)
      }),
      { seed: 1 },
    )
    expect(readGameLink('?code=onca')).toBeUndefined()
  })
})

describe('records', () => {
  const bet = { billNo: 'B1', betTime: '2026-12-01 02:30:00', betAmount: '2.00', netAmount: 0.3 }
  const statistic = { sum_betAmount: 2, sum_netAmount: '0.30' }

  it('reads `netAmount` as the payout, and works out the loss', async () => {
    const { client } = scripted(ok({ data: [bet], statistic }))
    const outcome = { amount: 200, payout: 30, net: -170 }
    expect(await listBets(client)).toMatchObject({
      items: [{ ...outcome, createdAt: '2026-12-01T05:30:00.000Z' }],
      totals: outcome,
    })
  })

  it('shows no totals from a server that ignored the dates', async () => {
    const { client } = scripted(ok({ data: { data: [bet], total: 1 }, statistic }))
    const page = await listBets(client, { from: '2026-12-02T00:00:00Z' })
    expect(page).toEqual({ items: [], page: 1, hasMore: false })
  })

  it('refuses a bet whose amount it cannot read', async () => {
    const { client } = scripted(ok({ data: [{ ...bet, netAmount: 'n/a' }] }))
    await expect(listBets(client)).rejects.toMatchObject({ field: 'data.0.netAmount' })
  })

  it('totals the period, not the page', async () => {
    const { client, sandbox } = setup()
    const from = new Date(sandbox.clock.now() - 1000).toISOString()
    for (const outcome of ['win', 'loss', 'loss']) sandbox.playRound({ stake: 100, outcome })
    const first = await listBets(client, { from, limit: 2 })
    const second = await listBets(client, { from, limit: 2, page: 2 })
    const net = sum([...first.items, ...second.items], 'net')
    expect(first).toMatchObject({ total: 3, hasMore: true, totals: { amount: 300, net } })
    expect(second).toMatchObject({ page: 2, hasMore: false })
  })

  it('breaks a rebate down into details that add up to it', async () => {
    const { client } = setup()
    const [rebate] = (await listRebates(client)).items
    const details = await listRebateDetails(client, { rebateId: rebate.id })
    expect(rebate.wagered).toBeGreaterThan(0)
    expect(sum(details, 'amount')).toBe(rebate.amount)
    expect(sum(details, 'wagered')).toBe(rebate.wagered)
  })
})
