import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { cachedBuild } from '../../command/cached-build.js'
import { loadSite } from '../../config/load-site.js'
import { scaffoldBrand } from '../../e2e/scaffold-brand.js'
import { listen } from '../../server/listen.js'

test('a build does without an API that is down, and without a page that needs a browser, but is not kept', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'brand-'))
  const api = createServer((request) => request.destroy())
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => {
    api.close()
    warn.mockRestore()
    rmSync(folder, { recursive: true })
  })
  scaffoldBrand(folder, {})
  writeFileSync(
    join(folder, 'brand.config.ts'),
    `export default { name: 'Casa', logo: 'assets/logo.svg',
      api: { followsContract: true }, protection: { enforced: false } }`,
  )
  mkdirSync(join(folder, 'pages'))
  writeFileSync(join(folder, 'pages/width.tsx'), 'export default () => <p>{window.innerWidth}</p>')
  writeFileSync(
    join(folder, 'pages/about.tsx'),
    'export default () => <p style={{ color: "red" }}>Custa $& e style="x"</p>',
  )

  const site = await loadSite({ BRAND: folder, API_URL: await listen(api, 0) })
  const built = await cachedBuild(site, () => {})
  onTestFinished(() => rmSync(built, { recursive: true }))

  const html = (name) => readFileSync(join(built, `${name}.html`), 'utf8')
  expect(html('index')).toContain('data-part="game-row" data-state="loading"')
  expect(html('index')).not.toContain('data-part="error-state"')
  expect(html('about')).toContain(
    '<p data-inline-style="color:red">Custa $&amp; e style=&quot;x&quot;</p>',
  )
  for (const name of ['width', 'recharge']) expect(html(name)).toContain('<div id="root"></div>')
  expect(html('recharge')).toMatch(/rel="modulepreload"[^>]+deposit-page/)
  // Another stylesheet would cost a round trip before the form is painted.
  expect(html('login').match(/rel="stylesheet"/g)).toHaveLength(1)
  expect(warn.mock.calls.flat()).toEqual([
    expect.stringMatching(/^\/width is drawn only in the browser.*window is not defined/),
    expect.stringMatching(/^The pages are built without games/),
  ])

  const refuse = () => {
    throw new Error('It builds again.')
  }
  await expect(cachedBuild(site, refuse)).rejects.toThrow('It builds again.')
}, 180_000)
