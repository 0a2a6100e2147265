import { expect, test } from './fixtures.js'
import { untilLive } from './page-steps.js'

const tilesOf = (page) => page.locator('[data-part="game-tile"]')

test('filters live in the URL, and the back button undoes them', async ({ page }) => {
  await page.goto('/game')
  await page.getByRole('navigation', { name: 'Categorias' }).getByText('Crash').click()
  await page.getByLabel('Provedor').selectOption({ label: 'Aurora' })
  await expect(page).toHaveURL('/game?category=crash&provider=aurora')
  await page.reload()
  await expect(tilesOf(page).first()).toHaveAttribute('data-category', 'crash')
  await expect(tilesOf(page).filter({ hasNotText: 'Aurora' })).toHaveCount(0)

  await page.goBack()
  await expect(page.getByLabel('Provedor')).toHaveValue('')
  await expect(tilesOf(page).filter({ hasNotText: 'Aurora' }).first()).toBeVisible()
})

test('search ignores case and accents, and keeps its keyword in the URL', async ({ page }) => {
  await page.goto('/searchGames')
  await page.getByRole('searchbox').pressSequentially('ONCA da aur')
  await expect(page).toHaveURL('/searchGames?q=ONCA+da+aur')
  await expect(tilesOf(page)).toHaveText([/Onça da Aurora/])
  await expect(page.getByRole('searchbox')).toBeFocused()
})

test('a favourite is kept, and goes back when the server fails', async ({ page, member: _ }) => {
  await page.route('**/api/games/follow/delete*', (route) => route.fulfill({ status: 500 }))
  await page.goto('/game?tab=favorites')
  await expect(tilesOf(page).first()).toBeVisible()
  await page.getByRole('link', { name: 'Todos', exact: true }).click()
  const heart = page.getByRole('button', { name: /^Favoritar/, pressed: false }).first()
  const name = await heart.getAttribute('aria-label')
  await Promise.all([page.waitForResponse('**/follow/set*'), heart.click()])

  await page.goto('/game?tab=favorites')
  await page.getByRole('button', { name, pressed: true }).click()
  await expect(page.getByText('Não foi possível atualizar os favoritos.')).toBeVisible()
  await expect(page.getByRole('button', { name, pressed: true })).toBeVisible()
})

test('10,000 games in one reply keep the page small', async ({ page }) => {
  const data = Array.from({ length: 10_000 }, (_, index) => ({
    id: index + 1,
    gameCode: `game-${index}`,
    name: `Jogo ${index + 1}`,
    api_code: 'aurora',
  }))
  await page.route('**/api/games/listsv2*', (route) => route.fulfill({ json: { data } }))
  await page.goto('/game')
  await expect(tilesOf(page).first()).toContainText('Jogo 1')

  const nodes = []
  for (const share of [0.1, 0.5, 0.9]) {
    const first = await tilesOf(page).first().textContent()
    await page.evaluate((part) => scrollTo(0, document.body.scrollHeight * part), share)
    await expect(tilesOf(page).first()).not.toHaveText(first)
    nodes.push(await page.locator('*').count())
  }
  expect(Math.max(...nodes)).toBeLessThan(Math.min(...nodes) * 1.2)
  expect(await tilesOf(page).count()).toBeLessThan(100)

  await page.getByRole('button', { name: 'Pular a lista de jogos' }).press('Enter')
  await expect(page.getByText('Jogo 10000')).toBeInViewport()
  await page.keyboard.press('Tab')
  await expect(page.locator('footer :focus')).toHaveCount(1)
})

test('scrolling loads further pages', async ({ page }) => {
  await page.goto('/game')
  const items = page.locator('[data-part="game-grid-list"] > li')
  await expect(async () => {
    await items.last().evaluate((item) => item.scrollIntoView({ block: 'center' }))
    expect(Number(await items.last().getAttribute('aria-posinset'))).toBeGreaterThan(72)
  }).toPass({ intervals: [100] })
})

test('a player who waits at the footer is sent one more page, not all of them', async ({
  page,
  hasTouch,
}) => {
  test.skip(!hasTouch, 'On a desktop the browser holds on to something else than the footer.')
  const held = []
  await page.goto('/game')
  const count = page.locator('[data-part="game-grid-count"]')
  const list = page.locator('[data-part="game-grid-list"]')
  await untilLive(page)
  await expect(page.getByRole('button', { name: 'Mostrar mais jogos' })).toBeEnabled()
  await page.route(/\/api\/games\/.*page=(?!1\b)/, (route) => void held.push(route))
  const putEndAt = (y) =>
    list.evaluate((ul, y) => scrollBy(0, ul.getBoundingClientRect().bottom - y), y)
  await putEndAt(600)
  await expect.poll(() => held.length).toBe(1)
  // The last tiles are under the header, so the browser holds on to what follows them.
  await putEndAt(20)
  const before = await count.textContent()
  await held[0].continue()
  await expect(count).not.toHaveText(before)
  await expect(count).toBeInViewport()
  await expect(list.locator('li').last()).toHaveAttribute('aria-posinset', '72')
  await expect(page.getByRole('button', { name: 'Mostrar mais jogos' })).toBeEnabled()
  expect(held).toHaveLength(1)
})
