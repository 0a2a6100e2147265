import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { createServer, request as forward } from 'node:http'
import { join } from 'node:path'
import { placeholderLogo } from '../build/brand-template.js'
import { expect, test } from './fixtures.js'
import { runScript, startSite } from './run-script.js'

test.skip(({ viewport }) => viewport.width < 600, 'Nothing here depends on the width.')

const heading = (page) => page.getByRole('heading', { level: 1 })
const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller)

function countLoads(page) {
  const loads = { count: 0 }
  page.on('load', () => loads.count++)
  return loads
}

/** Moves to another route as a link does, without loading the document again. */
async function visit(page, path) {
  await heading(page).waitFor()
  await page.evaluate((to) => {
    history.pushState(null, '', to)
    dispatchEvent(new PopStateEvent('popstate'))
  }, path)
}

function blockStorage(page) {
  return page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError')
        },
      })
  })
}

test('the server falls back to the page, caches what is hashed, and compresses', async ({
  request,
}) => {
  const page = await request.get('/promotion/vip')
  expect(page.headers()).toMatchObject({ 'cache-control': 'no-cache', 'content-encoding': 'br' })
  const script = /src="(\/assets\/[^"]+)"/.exec(await page.text())[1]
  expect((await request.get(script)).headers()['cache-control']).toContain('immutable')
  expect((await request.get('/sw.js')).headers()['cache-control']).toBe('no-cache')
  expect((await request.get('/assets/gone-12345678.js')).status()).toBe(404)
})

test('the browser finds the app installable, and the button opens its dialog', async ({
  page,
  request,
}) => {
  await page.goto('/download')
  const devTools = await page.context().newCDPSession(page)
  const { errors, data } = await devTools.send('Page.getAppManifest')
  const manifest = JSON.parse(data)
  expect([errors, manifest.name, manifest.display]).toEqual([[], 'Aurora', 'standalone'])
  for (const { src, sizes } of manifest.icons) {
    const png = await (await request.get(src)).body()
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes)
  }

  await page.evaluate(() => {
    const prompt = async () => document.body.setAttribute('data-prompted', '')
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }))
  })
  await page
    .getByRole('main')
    .getByRole('button', { name: /Instalar/ })
    .click()
  await expect(page.locator('body')).toHaveAttribute('data-prompted')
})

test('the policy, in the page as in the header, stops an inline script', async ({
  page,
  faults,
}) => {
  const response = await page.goto('/game')
  const meta = page.locator('meta[http-equiv="Content-Security-Policy"]')
  const policy = await meta.getAttribute('content')
  expect(policy).not.toMatch(/unsafe|\*/)
  expect(response.headers()['content-security-policy']).toContain(policy)

  await page.evaluate(() => {
    const textContent = 'document.body.dataset.ran = "yes"'
    document.head.append(Object.assign(document.createElement('script'), { textContent }))
  })
  // The header and the page each report it.
  await expect.poll(() => faults).toEqual(Array(2).fill('policy violation: script-src-elem inline'))
  await expect(page.locator('body')).not.toHaveAttribute('data-ran')
  faults.length = 0
})

test.describe('a missing chunk', () => {
  const chunk = /\/assets\/support-page-.+\.js/

  test('is found after one reload', async ({ page }) => {
    await page.goto('/terms')
    const loads = countLoads(page)
    let reloading = false
    page.on('request', (request) => {
      reloading ||= request.isNavigationRequest()
    })
    await page.route(chunk, (route) =>
      reloading ? route.continue() : route.fulfill({ status: 404 }),
    )
    await visit(page, '/information-center/support')
    await expect.poll(() => loads.count).toBe(1)
    await expect(heading(page)).toHaveText(/Suporte/)
  })

  for (const blocked of [false, true])
    test(`that stays missing causes no loop${blocked ? ', with storage blocked' : ''}`, async ({
      page,
    }) => {
      if (blocked) await blockStorage(page)
      await page.goto('/terms')
      const loads = countLoads(page)
      await page.route(chunk, (route) => route.fulfill({ status: 404 }))
      await visit(page, '/information-center/support')
      await expect.poll(() => loads.count).toBe(1)
      await expect(heading(page)).toHaveText('Esta página não abriu')
      await page.waitForTimeout(1000)
      expect(loads.count).toBe(1)
    })
})

/** Puts a host in front of the site, on which a test can deploy a new worker. */
const withReleases = test.extend({
  serviceWorkers: 'allow',
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    let release = 1
    const server = createServer(async (request, response) => {
      const { url, method, headers } = request
      if (url === '/sw.js') {
        const worker = await (await fetch(process.env.SITE_URL + url)).text()
        return response.setHeader('Content-Type', 'text/javascript').end(`${worker}\n// ${release}`)
      }
      const onward = forward(process.env.SITE_URL + url, { method, headers }, (reply) =>
        reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
      )
      request.pipe(onward.on('error', () => response.destroy()))
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const stop = () => server.close().closeAllConnections()
    await use({
      url: `http://127.0.0.1:${server.address().port}`,
      stop,
      /** Resolves once the new worker has taken control of the page. */
      deploy(page) {
        release++
        return page.evaluate(
          () =>
            new Promise((resolve) => {
              navigator.serviceWorker.addEventListener('controllerchange', () => resolve())
              document.dispatchEvent(new Event('visibilitychange'))
            }),
        )
      },
    })
    stop()
  },
  baseURL: ({ host }, use) => use(host.url),
})

withReleases(
  'an update reloads the page, at most once a minute; the first install never',
  async ({ page, host }) => {
    await page.clock.install()
    await page.goto('/terms')
    const loads = countLoads(page)
    await controlled(page)
    await page.waitForTimeout(1000)
    expect(loads.count).toBe(0)

    await host.deploy(page)
    await expect.poll(() => loads.count).toBe(1)

    await page.clock.runFor(5000)
    await host.deploy(page)
    await page.waitForTimeout(1000)
    expect(loads.count).toBe(1)
    await page.clock.fastForward(60_000)
    await expect.poll(() => loads.count).toBe(2)
  },
)

withReleases(
  'an update waits for the player to leave a money form',
  async ({ page, host, member: _ }) => {
    await page.goto('/recharge')
    const amount = page.getByRole('textbox', { name: /Valor/ })
    await amount.fill('75')
    const loads = countLoads(page)
    await controlled(page)
    await host.deploy(page)
    await page.waitForTimeout(1000)
    expect(loads.count).toBe(0)
    await expect(amount).toHaveValue(/^75/)

    await visit(page, '/terms')
    await expect.poll(() => loads.count).toBe(1)
  },
)

withReleases(
  'the worker keeps the site for offline, and nothing of the back end',
  async ({ page, context, host }) => {
    await page.goto('/terms')
    await controlled(page)
    await page.goto('/game')
    await expect(page.locator('[data-part="game-tile"]').first()).toBeVisible()

    const kept = await page.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)))
      const requests = await Promise.all(stores.map((store) => store.keys()))
      return requests.flat().map(({ url }) => new URL(url).pathname)
    })
    expect(kept).toContain('/index.html')
    expect(kept.filter((path) => /^\/(api|__sandbox)\/|\.webm$|\/languages\//.test(path))).toEqual(
      [],
    )
    for (const path of ['/api/games/apisv2', '/__sandbox/clock'])
      expect((await page.goto(path)).headers()['content-type']).toContain('json')

    host.stop()
    await context.setOffline(true)
    await page.goto('/privacy')
    await expect(page.getByRole('banner')).toContainText('Aurora')
    await expect(heading(page)).toBeVisible()
  },
)

test('build:site stops without an address, and start on a port in use', async ({ baseURL }) => {
  const { port } = new URL(baseURL)
  expect(await Promise.all([runScript('build'), runScript('start', { PORT: port })])).toEqual([
    { code: 1, output: expect.stringMatching(/^build:site needs an API address.*\n$/) },
    { code: 1, output: `Port ${port} is in use. Set PORT to another one.\n` },
  ])
})

const withOperatorBrand = test.extend({
  baseURL: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use, { outputDir }) => {
      mkdirSync(outputDir, { recursive: true })
      writeFileSync(join(outputDir, 'logo.svg'), placeholderLogo)
      writeFileSync(
        join(outputDir, 'brand.config.ts'),
        `export default { name: 'Casa & Cia', logo: 'logo.svg', api: { baseUrl: '/', operations: {
          listSocialLinks: { path: '/api/networks', response: (body) => ({ data: body.networks }) },
        } } }`,
      )
      const { url, stop } = await startSite({ BRAND: outputDir })
      await use(url)
      stop()
    },
    { timeout: 180_000 },
  ],
})

withOperatorBrand(
  'a build for an API runs its overrides, and holds no sandbox',
  async ({ page, request }) => {
    const networks = [{ platform: 'forum', name: 'Fórum da Casa', link: 'https://example.com/' }]
    await page.route('**/api/networks*', (route) => route.fulfill({ json: { networks } }))
    await page.goto('/cztx')
    await expect(page).toHaveTitle(/Página não encontrada.*Casa & Cia/)
    await expect(page.getByRole('link', { name: /Fórum da Casa/ })).toBeVisible()

    const worker = await (await request.get('/sw.js')).text()
    const scripts = worker.match(/assets\/[\w.-]+\.js/g)
    expect(scripts.length).toBeGreaterThan(30)
    for (const file of ['sw.js', 'index.html', ...scripts]) {
      const text = await (await request.get(`/${file}`)).text()
      expect(text.match(/__sandbox|demo01|demo123|cztx|test12/), file).toBeNull()
    }
  },
)
