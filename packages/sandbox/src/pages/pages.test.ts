import { describe, expect, test } from 'vitest'
import { start } from '../../test/player.js'

const read = async (sandbox, url) =>
  (await (await sandbox.fetch(url)).text()).replaceAll('\u00a0', ' ')

async function submit(sandbox, url, fields) {
  const response = await sandbox.fetch(url, { method: 'POST', body: new URLSearchParams(fields) })
  expect(response.status).toBe(303)
  return response.headers.get('Location')
}

describe('the cashier', () => {
  test.each([
    ['approve', 50_00, 'Concluído'],
    ['refuse', 0, 'Recusado'],
  ])('%s settles the deposit once', async (decision, balance, status) => {
    const { sandbox, askDeposit, books } = start('invitee01', { returnUrl: '/back?a&b' })
    const { pay_url } = await askDeposit(50)
    expect(await read(sandbox, pay_url)).toMatch(/não é real.*R\$ 50,00.*"\/back\?a&#38;b"/s)
    expect(await submit(sandbox, pay_url, { decision })).toBe('/back?a&b')
    await submit(sandbox, pay_url, { decision: 'approve' })
    expect(books().balance).toBe(balance)
    expect(await read(sandbox, pay_url)).toContain(status)
  })

  test.each([
    ['https://api.test', 'https://site.test', 'https://api.test/', 'https://site.test'],
    ['http://127.0.0.1:9', 'null', 'http://127.0.0.1:9/', ''],
    ['http://api.test', 'http://site.test', '/', 'http://site.test'],
  ])('at %s, asked from %s', async (api, Origin, linkStart, site) => {
    const { sandbox, token } = start()
    const response = await sandbox.fetch(`${api}/api/recharge/online?lang=en`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${token}`, Origin },
      body: JSON.stringify({ money: '50.00', payment_id: 1, payment_type: 'pix' }),
    })
    const { pay_url } = await response.json()
    expect(pay_url.split('__sandbox')[0]).toBe(linkStart)
    expect(await read(sandbox, pay_url)).toContain('the money here is not real')
    expect(await submit(sandbox, pay_url, { decision: 'refuse' })).toBe(`${site}/recharge-payment`)
  })
})

describe('the demo game', () => {
  test('plays a round on its own ticket, and shows the result and the balance', async () => {
    const { sandbox, launch, books, token } = start('demo02')
    const { game_url } = await launch()
    const page = await read(sandbox, await submit(sandbox, game_url, { stake: 5_00 }))
    const { bets, balance } = books()
    expect(bets.at(-1).stake).toBe(5_00)
    expect(page).toContain(`Você tirou ${bets.at(-1).roll}`)
    expect(page).toContain(`R$ ${(balance / 100).toFixed(2).replace('.', ',')}`)
    expect(game_url + page).not.toContain(token)
    expect(page).not.toMatch(/<script>|<style|style=|\/\//)
  })

  test('a game that is already open stops at a pause', async () => {
    const { sandbox, launch, post, books } = start()
    const { game_url } = await launch()
    await post('protection/pause', { days: 1 })
    const before = books()
    const page = await read(sandbox, await submit(sandbox, game_url, { stake: 1_00 }))
    expect(page).toContain('durante sua pausa')
    expect(books()).toEqual(before)
  })

  test('its address takes no bet after the sign-out', async () => {
    const { sandbox, launch, post, books } = start()
    const { game_url } = await launch()
    await post('auth/logout')
    const before = books()
    const body = new URLSearchParams({ stake: 1_00 })
    expect((await sandbox.fetch(game_url, { method: 'POST', body })).status).toBe(404)
    expect(await read(sandbox, game_url)).toContain('não funciona mais')
    expect(books()).toEqual(before)
  })

  test.each([
    ['expired', 'não funciona mais'],
    ['forced-offline', 'não funciona mais'],
    ['maintenance', 'em manutenção'],
  ])('it takes no bet under %s', async (scenario, text) => {
    const { sandbox, launch, books } = start()
    const { game_url } = await launch()
    sandbox.scenarios.set([scenario])
    const before = books()
    const body = new URLSearchParams({ stake: 1_00 })
    const { headers } = await sandbox.fetch(game_url, { method: 'POST', body })
    expect(await read(sandbox, headers.get('Location') ?? game_url)).toContain(text)
    expect(books()).toEqual(before)
  })

  test.each([
    ['invitee01', true],
    ['demo01', false],
  ])('it offers %s a deposit: %s', async (account, isOffered) => {
    const { sandbox, launch } = start(account)
    const page = await read(sandbox, (await launch()).game_url)
    expect([page.includes('faça um depósito'), page.includes('"offered"')]).toEqual([
      isOffered,
      isOffered,
    ])
  })
})

test.each(['cashier', 'game'])('an unknown %s ticket gets a page that says so', async (kind) => {
  expect(await read(start().sandbox, `/__sandbox/${kind}/x?lang=zh_cn`)).toContain('此链接已失效')
})

test('a picture is the same served or inline', async () => {
  const pictures = async ({ get }) => {
    const { logo, background_image, supported_language } = (await get('dynamicwebs/getdata')).data
    return [
      logo,
      background_image,
      supported_language[2].language_flag_link,
      (await get('games/popular')).data[0].img_url,
      (await get('profilepictures')).data.female[7].url,
      (await get('activitydetails/get')).data[1].prizes[0].icon,
    ]
  }
  const visitor = start(null)
  const served = (await pictures(visitor)).map((url) => read(visitor.sandbox, url))
  const inline = await pictures(start(null, { inline: true }))
  expect(inline.map(decodeURIComponent)).toEqual(
    (await Promise.all(served)).map((svg) => `data:image/svg+xml,${svg}`),
  )
})
