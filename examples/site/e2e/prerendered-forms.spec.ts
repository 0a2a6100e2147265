import { expect, test } from './fixtures.js'
import { holdScript } from './page-steps.js'

test('Entrar leads to a form before the script, and what is typed there signs in', async ({
  page,
  sandbox,
  captcha,
}) => {
  const { account } = await sandbox.post('members')
  const addresses = []
  page.on('request', (request) => addresses.push(request.url()))
  const release = await holdScript(page)
  await page.goto('/terms', { waitUntil: 'commit' })
  await page.getByRole('banner').getByRole('link', { name: 'Entrar' }).click({ noWaitAfter: true })
  const field = (name) => page.locator(`main input[name="${name}"]`)
  // Playwright, unlike a player, can type before the page's first paint.
  await expect(page.locator('html[data-built-for="/login"][data-prerendered]')).toBeAttached()
  await field('account').fill(account)
  await field('staySignedIn').check()
  await field('password').fill('demo')
  await page.keyboard.press('Enter')

  release()
  const code = await captcha()
  await page.keyboard.type('123')
  await field('captcha').fill(code)
  await page.keyboard.press('Enter')
  await expect(page).toHaveURL('/terms')
  expect(await page.evaluate(() => localStorage.getItem('casino.kept-token'))).not.toBeNull()
  expect(addresses.filter((url) => url.includes(account) || url.includes('demo123'))).toEqual([])
})

test('what the browser fills in before any script has run is kept', async ({
  page,
  sandbox,
  captcha,
}) => {
  const { account } = await sandbox.post('members')
  const release = await holdScript(page, 'early')
  await page.goto('/login', { waitUntil: 'commit' })
  const field = (name) => page.locator(`main input[name="${name}"]`)
  await field('account').evaluate((input, value) => void Object.assign(input, { value }), account)
  await field('staySignedIn').evaluate((input) => void Object.assign(input, { checked: true }))

  release()
  const code = await captcha()
  await field('password').fill('demo123')
  await field('captcha').fill(code)
  await page.keyboard.press('Enter')
  await expect(page).toHaveURL('/')
  expect(await page.evaluate(() => localStorage.getItem('casino.kept-token'))).not.toBeNull()
})

test('Cadastre-se takes an invite code to its form before the script', async ({ page }) => {
  const release = await holdScript(page)
  await page.goto('/?invite=AMIGO1', { waitUntil: 'commit' })
  await page.getByRole('link', { name: 'Cadastre-se' }).click({ noWaitAfter: true })
  await page.locator('main input[name="account"]').fill('rita')
  await page.getByRole('checkbox', { name: /18/ }).check()

  release()
  await expect(page.locator('input[name="inviteCode"]')).toHaveValue('AMIGO1')
  await page.locator('main input[name="password"]').fill('x')
  await expect(page.locator('main input[name="account"]')).toHaveValue('rita')
  await expect(page.getByRole('checkbox', { name: /18/ })).toBeChecked()
})
