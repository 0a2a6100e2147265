import { expect, test } from 'vitest'
import { centavos, DAY, start } from '../../test/player.js'

const search = async (player, query) => (await player.get('games/listsv2', query)).data

test('10,000 games have distinct names and codes, in eleven categories', async () => {
  const { data } = await search(start(null, { games: 10_000 }), { limit: 10_000 })
  const distinct = (field) => new Set(data.map((game) => game[field])).size
  expect(['name', 'gameCode', 'gameType'].map(distinct)).toEqual([10_000, 10_000, 11])
})

test.each(['onça da aurora', 'ONCA  DA AURORA', 'onc\u0327a aurora', ' aurora onça '])(
  'a search for "%s" ignores case, accents and spacing',
  async (keyword) => {
    const { data } = await search(start(null), { keyword })
    expect(data.map(({ name }) => name)).toContain('Onça da Aurora')
    for (const { name } of data) expect(name).toMatch(/Onça.*Aurora/)
  },
)

test.each(['gıro de ouro', 'GİRO DE OURO', 'giro đe ourỏ'])(
  '"%s" finds its game',
  async (keyword) => {
    expect((await search(start(null), { keyword })).data[0].name).toBe('Giro de Ouro')
  },
)

test('filters combine', async () => {
  const { data } = await search(start(null, { games: 3000 }), {
    gameType: 'crash',
    tag: 'hot',
    api_code: 'aurora',
  })
  expect(data).not.toEqual([])
  for (const { gameType, api_code, tags } of data)
    expect([gameType, api_code, tags.includes('hot')]).toEqual(['crash', 'aurora', true])
})

test('a phone gets a short list as an array, and a long one in pages', async () => {
  const visitor = start(null)
  expect(await search(visitor, { isMobile: 1, gameType: 'slot' })).toHaveLength(28)
  expect(await search(visitor, { isMobile: 0, gameType: 'slot' })).toMatchObject({ total: 28 })
  expect(await search(visitor, { isMobile: 1 })).toMatchObject({ total: 300, last_page: 15 })
})

test("favourites are the member's own, newest first", async () => {
  const { post } = start('demo02')
  await post('games/follow/set', { member_id: 2, game_id: 30 })
  await post('games/follow/delete', { member_id: 2, game_id: 2 })
  expect((await post('games/follow/set', { member_id: 2, game_id: 301 })).http).toBe(404)
  const list = (name) => post('games/follow', undefined, { member_id: 2, name })
  expect((await list('demo02')).data.map(({ id }) => id)).toEqual([30, 7])
  expect((await list('demo01')).http).toBe(403)
})

test("the die is fair, and a win pays twice the game's return to player", async () => {
  const { deposit, play } = start('invitee01')
  await deposit(1000)
  const bets = Array.from({ length: 3000 }, () => play(1))
  for (const face of [1, 2, 3, 4, 5, 6])
    expect(Math.abs(bets.filter(({ roll }) => roll === face).length - 500)).toBeLessThan(70)
  for (const { roll, payout, game } of bets) expect(payout).toBe(roll > 3 ? game.rtp * 2 : 0)
})

test("a day's bets reach the rebate wallet when the day ends", async () => {
  const { sandbox, deposit, play, post, me } = start('invitee01')
  await deposit(200)
  play(100, 'win')
  play(50, 'loss')
  const rebates = async () => (await post('games/rebates/list', { member_id: 3 })).data.data
  expect(await rebates()).toMatchObject([{ valid_bet: 150, money: '0.45', is_paid: 0 }])
  expect(centavos((await me()).fs_money)).toBe(0)
  sandbox.clock.advance(DAY / 2)
  expect(centavos((await me()).fs_money)).toBe(45)
  const [{ id }] = await rebates()
  const { data } = await post('games/rebates/details', { member_id: 3, id })
  expect(data).toMatchObject([{ rate: 0.3, money: 0.45 }])
})
