import { expect, test } from './fixtures.js'
import { heading, holdScript, untilLive } from './page-steps.js'

// A phone's list of games is not the one that the pages are built with.
test.use({ userAgent: 'Mozilla/5.0 (Linux; Android 10) Mobile' })

const tiles = (page) => page.locator('[data-part="game-tile"]')

test('the home page shows games before its script, keeps the place, and asks anew', async ({
  page,
}) => {
  const release = await holdScript(page)
  await page.route('**/api/games/popular*', async (route) => {
    const json = await (await route.fetch()).json()
    json.data[0].name = 'Jogo de Hoje'
    await route.fulfill({ json })
  })
  await page.goto('/', { waitUntil: 'commit' })
  await expect(tiles(page).nth(2).locator('img')).toBeInViewport()
  await expect(page.locator('footer')).toBeAttached()
  await expect(page.locator('h1 > *')).toHaveCSS('position', 'absolute')
  await page.evaluate(() => scrollTo(0, 300))

  release()
  await expect(tiles(page).first()).toContainText('Jogo de Hoje')
  expect(await page.evaluate(() => scrollY)).toBe(300)
  await page.getByRole('link', { name: 'Entrar' }).click()
  await expect(page.getByRole('dialog').locator('input[name="account"]')).toBeVisible()
  await expect(page).toHaveURL('/')
})

test('a member sees the built games once protection has answered, and nothing of a visitor’s', async ({
  page,
  member: _,
}) => {
  const asked = new Promise((resolve) => page.route('**/api/protection*', resolve))
  const release = await holdScript(page)
  await page.goto('/', { waitUntil: 'commit' })
  const protection = await asked
  await expect(page.locator('footer')).toBeAttached()
  await expect(tiles(page).first()).toBeHidden()

  await protection.continue()
  await expect(tiles(page).nth(2).locator('img')).toBeVisible()
  await expect(page.getByText('Cadastre-se')).toBeHidden()
  release()
  await expect(page.getByRole('banner').getByRole('link', { name: 'Depositar' })).toBeVisible()
  await expect(tiles(page).first()).toBeVisible()
})

for (const [who, answer] of [
  [
    'who is excluded',
    async (route) => {
      const json = await (await route.fetch()).json()
      json.data.restriction = { type: 'exclusion' }
      await route.fulfill({ json })
    },
  ],
  ['whose protection can’t be read', (route) => route.fulfill({ status: 403, json: {} })],
]) {
  test(`no frame shows games to a member ${who}`, async ({ page, member: _ }) => {
    await page.addInitScript(() => {
      function look() {
        const tile = document.querySelector('[data-part="game-tile"]')
        window.sawGames ||= Boolean(tile?.checkVisibility({ visibilityProperty: true }))
        requestAnimationFrame(look)
      }
      look()
    })
    await page.route('**/api/protection*', answer)
    const release = await holdScript(page)
    const answered = page.waitForResponse('**/api/protection*')
    await page.goto('/', { waitUntil: 'commit' })
    await answered
    release()
    await expect(page.getByRole('banner').getByRole('link', { name: 'Sacar' })).toBeVisible()
    expect(await page.evaluate(() => window.sawGames)).toBe(false)
  })
}

test('a sign-in that ends before the script arrives is told of', async ({ page, signIn }) => {
  await signIn('ended')
  const release = await holdScript(page)
  await page.goto('/terms', { waitUntil: 'commit' })
  await page.waitForFunction(() => !sessionStorage.getItem('casino.token'), null, { polling: 50 })
  release()
  await expect(page.locator('dialog[data-auth="expired"]')).toBeVisible()
})

test('filters picked before the script arrives are applied', async ({ page }) => {
  const release = await holdScript(page)
  await page.goto('/game', { waitUntil: 'commit' })
  const filter = (name) => page.locator(`[data-part="game-filter"][data-name="${name}"] select`)
  await expect(filter('provider')).toBeVisible()
  const [tag] = await filter('tag').selectOption({ index: 1 })
  const [provider] = await filter('provider').selectOption({ index: 2 })

  release()
  await expect(page).toHaveURL(`/game?${new URLSearchParams({ tag, provider })}`)
  await expect(filter('tag')).toHaveValue(tag)
  await expect(filter('provider')).toHaveValue(provider)
})

test('each public page is hydrated as it stands, with no skeleton where games were', async ({
  page,
}) => {
  const warnings = []
  page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()))
  await page.route('**/api/games/lists*', () => {})
  for (const path of ['/', '/game', '/video', '/promotion/activity', '/terms', '/login/register']) {
    const release = await holdScript(page)
    await page.goto(path, { waitUntil: 'commit' })
    await expect(page.locator('footer')).toBeAttached()
    const built = await page
      .locator('main')
      .evaluateHandle((main) => [...main.querySelectorAll('h1, img')].slice(0, 8))
    release()
    await untilLive(page)
    expect(
      await built.evaluate((all) => all.filter((each) => !each.isConnected).length),
      path,
    ).toBe(0)
  }
  expect(warnings.filter((text) => !text.includes('Service Worker'))).toEqual([])
})

for (const [who, path, storage, key, value] of [
  ['a member', '/', 'sessionStorage', 'casino.token', 'token'],
  ['a member who stays signed in', '/', 'localStorage', 'casino.kept-token', 'token'],
  ['a reader of another language', '/', 'localStorage', 'casino.language', 'en'],
  ['an address that the host answers with the home page', '/nowhere', 'localStorage', 'a', 'b'],
  ['a filtered lobby', '/game?category=bingo', 'localStorage', 'a', 'b'],
]) {
  test(`the built page is never shown to ${who}`, async ({ page }) => {
    await page.addInitScript(
      ([name, ...entry]) => window[name].setItem(...entry),
      [storage, key, value],
    )
    const release = await holdScript(page)
    await page.goto(path, { waitUntil: 'commit' })
    await expect(page.locator('footer')).toBeAttached()
    await expect(tiles(page).first()).toBeHidden()
    release()
    await expect(heading(page)).toBeAttached()
  })
}

test('nor is it shown if the script that decides that fails to load', async ({ page }) => {
  await page.route('**/assets/early-*.js', (route) => route.abort())
  const release = await holdScript(page)
  await page.goto('/', { waitUntil: 'commit' })
  await expect(page.locator('footer')).toBeAttached()
  await expect(tiles(page).first()).toBeHidden()
  release()
  await expect(tiles(page).first()).toBeVisible()
})

test('a member’s page and first calls don’t wait for the main script', async ({
  page,
  member: _,
}) => {
  const release = await holdScript(page)
  const asked = ['deposit-page', 'api/auth/me', 'api/protection', 'api/payment/online/list'].map(
    (name) => page.waitForResponse(`**/${name}*`),
  )
  await page.goto('/recharge', { waitUntil: 'commit' })
  await Promise.all(asked)
  release()
  await expect(page.locator('input[name="amount"]')).toBeVisible()
})

test('an idle page fetches the code of the bottom bar’s pages', async ({ page, context }) => {
  const code = page.waitForResponse('**/profile-page*')
  await page.goto('/terms')
  await code
  await page.waitForLoadState('networkidle')
  await context.route('**/assets/*.js', (route) => route.abort())
  await page.locator('.bottom-bar').getByRole('link', { name: 'Jogos' }).click()
  await expect(tiles(page).first()).toBeVisible()
})
