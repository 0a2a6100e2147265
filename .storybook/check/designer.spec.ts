import { readFileSync } from 'node:fs'
import { expect, test } from '@playwright/test'

const base = process.env.STORYBOOK_URL
const ACCENT = '--casino-color-accent'

const canvas = (page) => page.frameLocator('#storybook-preview-iframe')
const field = (page, name) => page.getByRole('textbox', { name, exact: true })
const row = (page, name) => page.getByRole('listitem').filter({ has: field(page, name) })
const button = (page) => canvas(page).locator('[data-part="button"]').first()
const open = (page, path) => page.goto(`${base}?path=${path}`)

async function exported(page, name) {
  const download = page.waitForEvent('download')
  await page.getByRole('button', { name }).click()
  return readFileSync(await (await download).path(), 'utf8')
}

const upload = (page, text) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) })

test('an edit lasts through navigation, a reload and another brand, until it is reset', async ({
  page,
}) => {
  await open(page, '/story/controls-button--primary')
  await expect(row(page, '--casino-space-4')).toContainText('Real value: 16px')
  await field(page, ACCENT).fill('#336699')
  await expect(button(page)).toHaveCSS('background-color', 'rgb(51, 102, 153)')
  await expect(row(page, '--casino-color-on-accent')).toContainText(
    /2\.9\d:1 on accent, needs 4\.5/,
  )

  for (const bad of ['bluish', 'rgb(0 0 0', 'red; color: blue', `var(${ACCENT})`]) {
    await field(page, ACCENT).fill(bad)
    await expect(row(page, ACCENT)).toContainText(`“${bad}” is not a colour`)
    await expect(field(page, ACCENT)).toHaveValue(bad)
  }

  await open(page, '/docs/controls-button--docs')
  await expect(button(page)).toHaveCSS('background-color', 'rgb(51, 102, 153)')
  await open(page, '/story/controls-buttonlink--primary&globals=brand:brisa')
  await expect(button(page)).toHaveCSS('background-color', 'rgb(51, 102, 153)')
  await page.getByRole('button', { name: 'Reset all' }).click()
  await expect(button(page)).toHaveCSS('background-color', 'rgb(0, 104, 112)')
})

for (const brand of ['aurora', 'brisa', 'clube', 'bare-theme'])
  test(`${brand} is exported, and comes back from its JSON as it was`, async ({ page }) => {
    await open(page, `/story/controls-button--primary&globals=brand:${brand}`)
    await upload(page, await exported(page, 'Export JSON'))
    await expect(page.getByText(/mine.json: \d\d read, 0 changed\.$/)).toBeVisible()

    await field(page, '--casino-color-page').fill('oklch(0.97 0.01 90)')
    await field(page, '--casino-radius-button').fill('3px')
    await expect(page.getByText('2 changed')).toBeVisible()
    const css = await exported(page, 'Export brand.css')
    const json = await exported(page, 'Export JSON')
    expect(css).toContain('--casino-radius-button: 3px;')
    expect(css).toContain('color-scheme: light;')

    await page.getByRole('button', { name: 'Reset all' }).click()
    await upload(page, json.replace('"$value": 1,', '"$value": "wide",'))
    await expect(
      page.getByText(/Nothing was imported.*tile.ratio: "wide" is not a number/s),
    ).toBeVisible()
    await upload(page, json)
    await expect(button(page)).toHaveCSS('border-radius', '3px')
    expect(await exported(page, 'Export brand.css')).toBe(css)
  })

test('a docs page outlines the part that is pointed at or focused, and shows code', async ({
  page,
}) => {
  await open(page, '/docs/display-card--docs')
  const name = canvas(page).getByRole('button', { name: 'card-title', exact: true })
  const part = canvas(page).locator('[data-part="card-title"]').first()
  await name.hover()
  await expect(part).toHaveCSS('outline-style', 'solid')
  await expect(part).toBeInViewport()
  await page.mouse.move(0, 0)
  await expect(part).toHaveCSS('outline-style', 'none')
  await name.focus()
  await expect(part).toHaveCSS('outline-style', 'solid')

  await canvas(page).getByText('Show code').first().click()
  await expect(canvas(page).locator('.parts pre').first()).toContainText(
    /import \{ Card \} from '@casino\/ui'.*<Card title="Chaves Pix">/s,
  )
})
