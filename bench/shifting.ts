import { setTimeout as sleep } from 'node:timers/promises'
import type { Browser } from 'playwright'
import type { Figure } from './figure.js'
import { entries, type Visit, visit } from './visit.js'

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

/** The worst layout shift of three pages under one brand. */
export async function* shifting(
  browser: Browser,
  url: string,
  brand: string,
): AsyncGenerator<Figure> {
  let value = 0
  for (const path of ['/', '/game', '/recharge'])
    for (const desktop of [false, true])
      for (const member of [false, true])
        value = Math.max(value, await layoutShift(browser, url, path, { desktop, member }))
  yield { name: `Layout shift, ${brand}`, unit: '', value, bar: 0.02, goal: 0 }
}
