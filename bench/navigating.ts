import type { Browser, Page } from 'playwright'
import { paths } from '../examples/site/src/app/paths.js'
import type { Figure } from './figure.js'
import { visit } from './visit.js'

/** Opens a page, and waits for its idle-time prefetches to finish. */
export async function openAtRest(page: Page, path = '/'): Promise<void> {
  const likelyPages = page.waitForResponse('**/profile-page*')
  await page.goto(path)
  await likelyPages
  await page.waitForLoadState('networkidle')
  await page.waitForTimeout(1500)
}

/**
 * Milliseconds from navigating to `href` until the new heading is painted. It taps the bottom bar's
 * link if there is one.
 */
export function timeToPage(page: Page, href: string): Promise<number> {
  return page.evaluate(async (href) => {
    const pause = (ms: number): Promise<unknown> => new Promise((done) => setTimeout(done, ms))
    const heading = (): Element | undefined =>
      [...document.querySelectorAll('h1')].find((each) => each.checkVisibility())
    const link = document.querySelector<HTMLElement>(`.bottom-bar a[href="${href}"]`)
    const [before, start] = [heading(), performance.now()]
    if (link) link.click()
    else {
      history.pushState(null, '', href)
      dispatchEvent(new PopStateEvent('popstate'))
    }
    do await new Promise(requestAnimationFrame)
    while (!heading() || heading() === before)
    // A timeout set in an animation frame runs after that frame's paint.
    await pause(0)
    const time = performance.now() - start
    await pause(1200)
    return time
  }, href)
}

// These redirect, or need a game or an order.
const skipped: string[] = [paths.home, paths.login, paths.register, paths.game, paths.depositStatus]

/**
 * The first visit to every route, for a visitor and for a member: the five slowest, and the median.
 */
export async function* navigating(
  browser: Browser,
  url: string,
  catalogue: string,
): AsyncGenerator<Figure> {
  const hrefs = [...Object.values(paths).filter((path) => !skipped.includes(path)), paths.home]
  for (const member of [false, true]) {
    const times = await visit(browser, url, { member, throttled: true }, async (page) => {
      await openAtRest(page)
      const all: [string, number][] = []
      for (const href of hrefs) all.push([href, await timeToPage(page, href)])
      return all.sort(([, a], [, b]) => b - a)
    })
    const who = `${member ? 'a member' : 'a visitor'}, ${catalogue}`
    for (const [href, value] of times.slice(0, 5))
      yield { name: `Going to \`${href}\`: ${who}`, unit: 'ms', value }
    const [, value = Number.NaN] = times[Math.floor(times.length / 2)] ?? []
    yield { name: `The median of ${times.length} routes: ${who}`, unit: 'ms', value }
  }
}
