import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures.js'
import { visit } from './page-steps.js'
import specRoutes from './routes.json' with { type: 'json' }
import { watchCalls } from './watch-calls.js'

const routes = [
  ...specRoutes,
  { path: '/security-center/protection', shell: true, member: true },
  { path: '/terms', shell: true, member: false },
  { path: '/privacy', shell: true, member: false },
]

async function open(page, path) {
  const calls = watchCalls(page)
  await page.goto(path)
  await expect(page.locator('h1')).toHaveCount(1)
  await expect(page.locator('[data-part="skeleton"]')).toHaveCount(0)
  await expect.poll(calls.open).toBe(0)
  return calls
}

for (const { path, shell, member } of routes) {
  test(`${path} opens directly`, async ({ page, sandbox, signIn, hasTouch }) => {
    // The tightest case: the narrowest phone, and a member's header on every page that has one.
    if (hasTouch) await page.setViewportSize({ width: 320, height: 568 })
    if (member || (hasTouch && shell)) await signIn((await sandbox.post('members')).token)
    const calls = await open(page, path)

    await expect(page.locator('main')).toHaveCount(1)
    await expect(page.locator('.shell')).toHaveCount(shell ? 1 : 0)
    await expect(page).toHaveTitle(/^(?!Página não encontrada|Esta página não abriu).+ · Aurora$/)
    await expect(page.locator('[data-part="error-state"]')).toHaveCount(0)
    await expect(page.locator('.play-money')).toBeVisible()
    expect(calls.failed).toEqual([])
    expect(calls.repeated()).toEqual([])
    await expectNoSidewaysScroll(page)
    // On a desktop, brands.spec.ts and the areas' own specs check the member's main pages.
    if (hasTouch || !member) await expectAccessible(page)
  })
}

test('every page has its own title, and asks a visitor to sign in where it must', async ({ page }, {
  project,
}) => {
  test.skip(project.name === 'desktop', 'The width makes no difference.')
  await page.goto('/')
  await expect(page).toHaveTitle(/ · Aurora$/)
  const titles = new Set([await page.title()])
  for (const { path, member } of routes.slice(1)) {
    await page.evaluate(() => {
      document.title = ''
    })
    await visit(page, path)
    await expect(page).toHaveTitle(/ · Aurora$/)
    const title = await page.title()
    expect(titles, path).not.toContain(title)
    titles.add(title)
    if (member)
      await expect(page.locator('main').getByRole('button', { name: 'Entrar' }), path).toBeVisible()
  }
})
