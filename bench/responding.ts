import type { Browser, Page } from 'playwright'
import { type Figure, median } from './figure.js'
import { openAtRest } from './navigating.js'
import { visit } from './visit.js'

const TILE = '[data-part="game-grid"] [data-part="game-tile-link"]'

/**
 * Milliseconds from the input that `act` makes until the next paint, or until new games are
 * painted.
 */
async function timeToPaint(
  page: Page,
  until: 'next-frame' | 'other-games',
  act: () => Promise<void>,
): Promise<number> {
  const timing = await page.evaluateHandle(
    ([tile, waitsForGames]) => {
      const games = (): string =>
        [...document.querySelectorAll(tile)]
          .slice(0, 6)
          .map((link) => link.textContent)
          .join()
      const before = games()
      const done = new Promise<number>((resolve) => {
        function start({ timeStamp }: Event): void {
          function frame(): void {
            if (waitsForGames && ['', before].includes(games())) requestAnimationFrame(frame)
            // A timeout set in an animation frame runs after that frame's paint.
            else setTimeout(() => resolve(performance.now() - timeStamp))
          }
          requestAnimationFrame(frame)
        }
        for (const type of ['keydown', 'click'])
          addEventListener(type, start, { once: true, capture: true })
      })
      return { done }
    },
    [TILE, until === 'other-games'] as const,
  )
  await act()
  const ms = await timing.evaluate(({ done }) => done)
  // Let the page settle before the next input.
  await page.waitForFunction(() => !document.querySelector('[data-searching]'))
  await page.waitForTimeout(700)
  return ms
}

const typed = 'ouro foguete mesa lua'

const interactions: Record<string, (page: Page) => Promise<number>> = {
  async 'Keystroke to paint in search'(page) {
    await page.goto('/searchGames')
    const box = page.getByRole('searchbox')
    return median(typed.length, async (index) => {
      if (typed[index] === ' ') await box.clear()
      return timeToPaint(page, 'next-frame', () => box.press(typed[index]?.trim() || 'Space'))
    })
  },
  async 'Keystroke to painted results'(page) {
    await page.goto('/searchGames')
    const box = page.getByRole('searchbox')
    return median(9, async (index) => {
      await box.clear()
      return timeToPaint(page, 'other-games', () => box.press('aeioulmrs'.charAt(index)))
    })
  },
}

/** Milliseconds from a tap on an uncached category until its games are painted. */
export async function timeToCategory(page: Page): Promise<number> {
  await openAtRest(page, '/game')
  const categories = page.locator('main a[href*="category="]')
  return median(3, (index) =>
    timeToPaint(page, 'other-games', () => categories.nth(index + 1).tap()),
  )
}

/** How soon the search answers. */
export async function* responding(browser: Browser, url: string): AsyncGenerator<Figure> {
  for (const [name, interact] of Object.entries(interactions))
    yield { name, unit: 'ms', value: await visit(browser, url, { throttled: true }, interact) }
}
