import { formatAmount } from '@casino/sdk'
import { expect, expectAccessible, test } from './fixtures.js'
import { stayAnHour } from './page-steps.js'

const tilesOf = (page) => page.locator('[data-part="game-tile"]')

test('a round shows in the balance and the bets', async ({ page, member, sandbox }) => {
  const launches = []
  page.on('request', (request) => request.url().includes('day7LoginV2') && launches.push(request))
  await page.goto('/game?category=slot')
  await page.getByRole('link', { name: /^Giro de Ouro/ }).click()
  await expect(page).toHaveTitle(/^Giro de Ouro/)
  await expect(page.locator('iframe')).not.toHaveAttribute('sandbox', /same-origin|top-navigation/)
  const game = page.frameLocator('iframe')
  await game.locator('#play').click()
  await expect(game.locator('#result')).toHaveClass(/won|lost/)

  await page.getByRole('link', { name: 'Voltar' }).click()
  await expect(page).toHaveURL('/game?category=slot')
  expect(launches).toHaveLength(1)
  const { balance, bets } = await sandbox.get('ledger', { account: member.account })
  await expect(page.locator('[data-part="balance"]').first()).toContainText(formatAmount(balance))
  await page.goto('/profile?tab=bets')
  await page.getByRole('button', { name: `Detalhes ${bets.at(-1).orderNumber}` }).click()
  await expect(page.getByRole('dialog')).toContainText('Giro de Ouro')
})

test.describe('the game and the page', () => {
  test.skip(({ hasTouch }) => !hasTouch, 'They are the same at every width.')
  const gameOf = (page) => page.frameLocator('iframe')
  const place = (page) => page.evaluate(() => Math.round(scrollY))

  async function openFirstGame(page) {
    await page.goto('/game?category=slot')
    await tilesOf(page).first().getByRole('link').click()
    await expect(page.locator('iframe')).toHaveAttribute('data-ready')
  }

  for (const isOld of [false, true]) {
    test(`every way out returns to the place in the lobby (old browser: ${isOld})`, async ({
      page,
      member: _,
    }) => {
      if (isOld)
        await page.addInitScript(() =>
          Object.defineProperty(window, 'navigation', { value: undefined }),
        )
      await page.goto('/terms')
      await page.getByRole('link', { name: 'Jogos', exact: true }).first().click()
      await expect(async () => {
        await page.evaluate(() => scrollTo(0, 4000))
        expect(await place(page)).toBe(4000)
      }).toPass({ intervals: [100] })
      const linkInView = () =>
        page.evaluate(
          () =>
            document.elementFromPoint(50, 370)?.closest('li')?.querySelector('a')?.href ??
            document.elementFromPoint(50, 400)?.closest('li')?.querySelector('a')?.href,
        )
      await expect.poll(linkInView).toBeTruthy()
      const href = await linkInView()
      const tile = page.locator(`a[href$="${new URL(href).search}"]`)

      async function playAndLeave(leave) {
        await tile.click()
        await expect(page.locator('iframe')).toHaveAttribute('data-ready')
        await gameOf(page).locator('#play').click()
        await expect(gameOf(page).locator('#result')).toHaveClass(/won|lost/)
        await leave()
        await expect(tile).toBeInViewport()
        await expect(tile).toBeFocused()
        expect(await place(page)).toBe(4000)
      }
      await playAndLeave(() => page.evaluate(() => history.back()))
      await playAndLeave(() => gameOf(page).getByRole('button', { name: 'Início' }).click())
      await page.goBack()
      await expect(page).toHaveURL('/terms')
      await page.goForward()
      await expect(tile).toBeInViewport()

      await playAndLeave(async () => {
        // As a provider's game does, by pages of its own.
        await page.frames()[1].evaluate(() => {
          location.hash = 'rules'
        })
        await page.getByRole('link', { name: 'Voltar' }).click()
      })
      if (isOld) return
      await page.goBack()
      await expect(page).toHaveURL('/terms')
    })
  }

  test('after a game, a shelf of the home page is as it was left', async ({ page, member: _ }) => {
    await page.goto('/')
    const shelf = page.locator('[data-part="game-row-list"]').nth(1)
    const link = shelf.getByRole('link').last()
    await link.scrollIntoViewIfNeeded()
    await expect(link).toBeInViewport()
    await link.click()
    await expect(page.locator('iframe')).toHaveAttribute('data-ready')
    await page.getByRole('link', { name: 'Voltar' }).click()
    await expect(link).toBeFocused()
    await expect(link).toBeInViewport()
    expect(await shelf.evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(0)
  })

  test('autoplay stops under the reminder, and Deposit leads to the cashier', async ({
    page,
    member,
    sandbox,
  }) => {
    const bets = async () => (await sandbox.get('ledger', { account: member.account })).bets.length
    await page.clock.install()
    await openFirstGame(page)
    await page.waitForFunction(() => localStorage.getItem('casino.play-clocks'))
    await gameOf(page).getByRole('button', { name: 'Automático' }).click()
    await expect(gameOf(page).locator('#result')).toHaveClass(/won|lost/)
    await page.clock.runFor(2000)
    await stayAnHour(page)
    await expect(gameOf(page).getByText('Jogo pausado')).toBeVisible()
    await expect(page.locator('iframe')).not.toHaveAttribute('data-busy')
    const played = await bets()
    await page.clock.runFor(5000)
    await expect(page.locator('iframe')).not.toHaveAttribute('data-busy')
    expect(await bets()).toBe(played)
    await page.getByRole('button', { name: 'Continuar' }).click()
    await expect.poll(bets).toBeGreaterThan(played)
    await gameOf(page).getByRole('button', { name: 'Depositar' }).click()
    await expect(page).toHaveURL('/recharge')
  })

  test('a game outlasts a network cut, and does not nest the site', async ({
    page,
    context,
    member: _,
  }) => {
    await openFirstGame(page)
    await context.setOffline(true)
    await gameOf(page).locator('#play').click()
    await expect(gameOf(page).locator('#result')).toContainText('Sem conexão')
    await page.frames()[1].evaluate(() => location.reload())
    await expect(page.getByText('Sem conexão com o jogo')).toBeVisible()
    await context.setOffline(false)
    await gameOf(page).locator('#play').click()
    await expect(gameOf(page).locator('#result')).toHaveClass(/won|lost/)

    await page.frames()[1].evaluate(() => location.assign('/game'))
    await expect(page).toHaveURL('/game?category=slot')
    await expect(tilesOf(page).first().locator('[data-part="game-tile-rtp"]')).toHaveCSS(
      'font-size',
      '12px',
    )
  })
})

test('a broken game link says so, and leads to the lobby', async ({ page, member: _ }) => {
  await page.goto('/gameInfo?code=')
  await expect(page.getByText('Jogo não encontrado')).toBeVisible()
  await page.goto('/gameInfo?provider=aurora&code=none')
  await expect(page.getByRole('alert')).toContainText('Não foi possível abrir o jogo')
  await page.getByRole('link', { name: 'Voltar' }).click()
  await expect(page).toHaveURL('/game')
})

test('a picked picture becomes the avatar', async ({ page, member: _ }) => {
  await page.goto('/profile?tab=details')
  const option = page.getByRole('button', { name: 'Foto feminina 5' })
  await option.click()
  await expect(option).toHaveAttribute('aria-pressed', 'true')
  await expectAccessible(page)
  const source = await option.locator('img').getAttribute('src')
  await page.getByRole('link', { name: 'Conta', exact: true }).click()
  await expect(page.locator('[data-part="member-card"] img')).toHaveAttribute('src', source)
})
