import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { unzipSync } from 'fflate'
import type { Page } from 'playwright'
import serveBuild from '../../.storybook/check/serve-build.js'
import { run } from '../../scripts/packages/run.js'
import { packedNames, root, tarballOf } from '../../scripts/packages/workspace.js'
import { axeFindings } from '../axe.js'
import { appFolder } from './folders.js'
import { paintedContrast } from './painted-contrast.js'
import { withServer } from './serve.js'
import { withPage } from './with-page.js'

const NAME = 'Maré Alta'
const INPUTS = appFolder('designer')
const FONT = join(
  root,
  'examples/site/node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2',
)
const PAGES = ['/', '/game', '/promotion/activity', '/login', '/download']

/** Makes a light brand from Aurora with nothing but the panel, and gives the exported archive. */
async function design(page: Page): Promise<Buffer> {
  const choose = (label: string, file: string): Promise<void> =>
    page.locator(`input[aria-label="${label}"]`).setInputFiles(file)
  const sees = (text: string | RegExp): Promise<void> => page.getByText(text).first().waitFor()

  await page.goto(`${process.env.STORYBOOK_URL}?path=/story/screens-home--visitor`)
  await sees('0 changed · contrast meets WCAG AA')
  await choose('Import JSON', join(INPUTS, 'tokens.json'))
  // Aurora's night sky is still behind the dark text, and the file only names its font.
  await sees(/Hard to read on this picture: text 1\.\d\d:1/)
  await sees(/below WCAG AA · a font isn't loaded/)

  await page.getByRole('textbox', { name: 'Name', exact: true }).fill(NAME)
  await choose('Choose logo', join(INPUTS, 'logo.svg'))
  await choose('Choose background', join(INPUTS, 'dunes.svg'))
  await choose('Choose text font', FONT)
  await sees(/changed · contrast meets WCAG AA$/)
  await page
    .frameLocator('#storybook-preview-iframe')
    .getByRole('link', { name: NAME })
    .first()
    .waitFor()

  const download = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Export folder' }).click()
  return readFileSync(await (await download).path())
}

async function hasOwnFiles(page: Page): Promise<void> {
  const link = page.getByRole('banner').getByRole('link', { name: NAME })
  const served = async (url: string | null): Promise<Buffer> =>
    (await page.request.get(new URL(url ?? '', page.url()).href)).body()
  assert.deepEqual(
    await served(await link.locator('img').getAttribute('src')),
    readFileSync(join(INPUTS, 'logo.svg')),
  )
  const font = await page.locator('link[as="font"]').getAttribute('href')
  assert.deepEqual(await served(font), readFileSync(FONT))
  const faces = await link.evaluate(async (element) =>
    (await document.fonts.load(`1em ${getComputedStyle(element).fontFamily}`)).map(
      ({ family }) => family,
    ),
  )
  assert.match(faces.join(), /^"?Fraunces/)
}

async function checkSite(first: Page, url: string): Promise<void> {
  const browser = first.context().browser()
  assert.ok(browser)
  const context = await browser.newContext({ reducedMotion: 'reduce', serviceWorkers: 'block' })
  const page = await context.newPage()
  async function open(path: string): Promise<void> {
    await page.goto(url + path, { waitUntil: 'networkidle' })
    await page
      .locator('html:not([data-prerendered]) main h1')
      .first()
      .waitFor({ state: 'attached' })
  }

  let judged = 0
  for (const width of [320, 1280])
    for (const path of PAGES) {
      await page.setViewportSize({ width, height: 2000 })
      await open(path)
      const findings = await axeFindings(page, ['color-contrast'])
      const { lines, failures } = await paintedContrast(page)
      const found = [...findings, ...failures]
      assert.deepEqual(found, [], `${path} at ${width} px: ${found.join('\n')}`)
      assert.ok(lines >= 5, `${path} at ${width} px has only ${lines} lines of text`)
      judged += lines
    }
  console.log(`designer: ${judged} lines of text meet WCAG AA`)

  await open('/')
  await hasOwnFiles(page)
  // The same check must fail on a dark picture.
  await page
    .locator('[data-part="backdrop"]')
    .evaluate(({ style }) => style.setProperty('filter', 'invert(1)'))
  assert.notDeepEqual((await paintedContrast(page)).failures, [])
}

/** A light brand made only in the static Storybook, run by `casino-site` from the tarballs. */
export async function designedBrand(cwd: string): Promise<void> {
  const stop = await serveBuild()
  const zip = await withPage(design).finally(stop)
  for (const [path, bytes] of Object.entries(unzipSync(zip))) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true })
    if (!path.endsWith('/')) writeFileSync(join(cwd, path), bytes)
  }

  writeFileSync(join(cwd, 'package.json'), '{ "name": "casa", "private": true }')
  await run(['npm', 'install', '--no-audit', '--no-fund', ...packedNames.map(tarballOf)], { cwd })
  await withServer(
    ['node_modules/.bin/casino-site', 'start', 'mare-alta'],
    { cwd, env: { PORT: '0' } },
    (url) => withPage((page) => checkSite(page, url)),
  )
}
