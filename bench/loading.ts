import { setTimeout as sleep } from 'node:timers/promises'
import type { Browser } from 'playwright'
import { type Figure, median } from './figure.js'
import { entries, type Visit, visit } from './visit.js'

function largestPaint(browser: Browser, url: string): Promise<number> {
  return median(7, () =>
    visit(browser, url, { throttled: true }, async (page) => {
      await page.goto('/', { waitUntil: 'networkidle' })
      return (await entries(page, 'largest-contentful-paint')).at(-1)?.startTime ?? Number.NaN
    }),
  )
}

function layoutShift(browser: Browser, url: string, path: string, who: Visit): Promise<number> {
  return visit(browser, url, { ...who, throttled: true }, async (page) => {
    let calls = 0
    // Replies come one by one and out of order, as on a bad connection.
    await page.route('**/api/**', async (route) => {
      await sleep(1000 + ((calls++ * 700) % 1600))
      await route.continue()
    })
    await page.goto(path)
    await page.locator('h1').waitFor({ state: 'attached' })
    await page.waitForFunction(() => !document.querySelector('[data-part="skeleton"]'))
    await page.waitForLoadState('networkidle')
    return (await entries(page, 'layout-shift')).reduce((sum, { value = 0 }) => sum + value, 0)
  })
}

/** Largest paint beside the floor's, and each page's worst layout shift. */
export async function* loading(
  browser: Browser,
  site: string,
  floor: string,
): AsyncGenerator<Figure> {
  yield {
    name: 'Largest paint on `/`, cold',
    unit: 'ms',
    value: await largestPaint(browser, site),
    floor: await largestPaint(browser, floor),
    bar: 1.3,
    goal: 1,
  }
  for (const path of ['/', '/game', '/recharge']) {
    let value = 0
    for (const desktop of [false, true]) {
      for (const member of [false, true]) {
        value = Math.max(value, await layoutShift(browser, site, path, { desktop, member }))
      }
    }
    yield { name: `Layout shift on \`${path}\``, unit: '', value, bar: 0.02, goal: 0 }
  }
}
