import type { Browser, Page } from 'playwright'
import { type Figure, medians } from './figure.js'
import { type Visit, visit } from './visit.js'

const PICTURES = '[data-part="game-tile-picture"] img'

/** What a player waits for. Each runs in the page at every frame, until it holds. */
const awaited = {
  pictures(): boolean {
    const pictures = document.querySelectorAll<HTMLImageElement>(
      '[data-part="game-tile-picture"] img',
    )
    const isSeen = (picture: HTMLImageElement): boolean => {
      const { top, left, width } = picture.getBoundingClientRect()
      return width > 0 && top < innerHeight && left < innerWidth
    }
    const first = [...pictures].slice(0, 3)
    return (
      first.filter((picture) => picture.complete && picture.naturalWidth && isSeen(picture))
        .length === 3
    )
  },
  form: (): boolean =>
    Boolean(
      document
        .querySelector<HTMLElement>('input[name="amount"]')
        ?.checkVisibility({ visibilityProperty: true }),
    ),
  // It taps once, at the first frame that shows the button.
  signInForm(): boolean {
    const button = document.querySelector<HTMLElement>('.site-header-actions > button')
    if (button?.checkVisibility() && !Reflect.has(window, 'tapped')) {
      Reflect.set(window, 'tapped', true)
      button.click()
    }
    return Boolean(document.querySelector('dialog[open] input[name="account"]'))
  },
}

/** Milliseconds from the start of a navigation to the paint of the first frame in which `holds`. */
async function timeUntil(page: Page, path: string, holds: () => boolean): Promise<number> {
  await page.addInitScript(`window.waited = new Promise((resolve) => {
    const holds = ${String(holds).replace(/^\w+\(/, 'function (')}
    // A task that a frame queues runs after that frame's paint.
    const look = () => holds() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look)
    requestAnimationFrame(look)
  })`)
  await page.goto(path, { waitUntil: 'commit' })
  return page.evaluate(() => Reflect.get(window, 'waited'))
}

/** The slowest of the bottom bar's taps, each from the tap to the paint of its page's heading. */
async function slowestTap(page: Page): Promise<number> {
  await page.goto('/', { waitUntil: 'networkidle' })
  await page.waitForTimeout(6000)
  return page.evaluate(async () => {
    const times: number[] = []
    const frame = (): Promise<unknown> => new Promise(requestAnimationFrame)
    const pause = (ms: number): Promise<unknown> => new Promise((done) => setTimeout(done, ms))
    const heading = (): string | null | undefined => document.querySelector('h1')?.textContent
    for (const link of document.querySelectorAll<HTMLElement>(
      '.bottom-bar a:not([aria-current])',
    )) {
      const [before, start] = [heading(), performance.now()]
      link.click()
      do await frame()
      while (!heading() || heading() === before)
      await pause(0)
      times.push(performance.now() - start)
      await pause(1500)
    }
    return Math.max(...times)
  })
}

/** What a player on a slow phone waits for under one brand, each beside its floor. */
export async function* waiting(
  browser: Browser,
  url: string,
  brand: string,
): AsyncGenerator<Figure> {
  const cold = (path: string, holds: () => boolean, who?: Visit) => () =>
    visit(browser, url, { ...who, throttled: true }, (page) => timeUntil(page, path, holds))
  const sources = await visit(browser, url, {}, async (page) => {
    await timeUntil(page, '/', awaited.pictures)
    const all = await page
      .locator(PICTURES)
      .evaluateAll((list) => list.map((img) => img.getAttribute('src')))
    return all.slice(0, 3).map((src) => `src=${src}`)
  })
  const times = await medians(7, {
    pictures: cold('/', awaited.pictures),
    picturesFloor: cold(`/__floor/pictures?${sources.join('&')}`, awaited.pictures),
    deposit: cold('/recharge', awaited.form, { member: true }),
    signIn: cold('/', awaited.signInForm),
    formFloor: cold('/__floor/form', awaited.form),
    tap: () => visit(browser, url, { throttled: true }, slowestTap),
  })
  const figures = [
    {
      name: 'Three game pictures in view on `/`',
      value: times.pictures,
      floor: times.picturesFloor,
      bar: 2.5,
      goal: 1.5,
    },
    {
      name: 'The deposit form is live on `/recharge`',
      value: times.deposit,
      floor: times.formFloor,
      bar: 1.7,
      goal: 1.2,
    },
    {
      name: 'Entrar shows its form on `/`',
      value: times.signIn,
      floor: times.formFloor,
      // What it took before the pages were built ahead.
      bar: 2.85,
      goal: 1.2,
    },
    { name: 'A tap on the bottom bar shows its page', value: times.tap, goal: 100 },
  ]
  for (const figure of figures) yield { ...figure, name: `${figure.name}, ${brand}`, unit: 'ms' }
}
