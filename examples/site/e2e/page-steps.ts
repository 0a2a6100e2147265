import { expect } from '@playwright/test'

/** The page's own heading. */
export const heading = (page) => page.getByRole('heading', { level: 1 })

/** Waits for the app to take over the built page. Before that, Entrar opens a page, not a dialog. */
export const untilLive = (page) =>
  expect(page.locator('html')).not.toHaveAttribute('data-prerendered')

/** Opens the dialog of the header's Entrar or Cadastre-se. */
export async function openFromHeader(page, name) {
  await untilLive(page)
  await page.getByRole('banner').getByRole('link', { name, exact: true }).click()
}

/** Counts the document's loads from now on. */
export function countLoads(page) {
  const loads = { count: 0 }
  page.on('load', () => loads.count++)
  return loads
}

/** Moves to another route as a link does, without loading the document again. */
export async function visit(page, path) {
  // The router listens only once a page is there. The home page's heading takes up no room.
  await heading(page).waitFor({ state: 'attached' })
  await page.evaluate((to) => {
    history.pushState(null, '', to)
    dispatchEvent(new PopStateEvent('popstate'))
  }, path)
}

/** Makes both storages throw, as a browser that blocks them does. */
export function blockStorage(page) {
  return page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError')
        },
      })
  })
}

/** Lets 61 minutes pass on an installed clock, with enough input to stay signed in. */
export async function stayAnHour(page) {
  for (let third = 0; third < 3; third++) {
    await page.clock.fastForward('20:20')
    await page.dispatchEvent('body', 'pointermove')
  }
}

/**
 * Watches for reloads, which the browser announces at once. The returned function lets the timers
 * that are due run, and gives whether the page has begun to reload.
 */
export async function watchReloads(page) {
  await page.addInitScript(() =>
    navigation.addEventListener('navigate', ({ navigationType }) => {
      if (navigationType === 'reload') window.isReloading = true
    }),
  )
  return () =>
    page.evaluate(() => new Promise((done) => setTimeout(() => done(window.isReloading === true))))
}

/** Keeps a script, by default the app's, from the page until the result is called. */
export async function holdScript(page, name = 'index') {
  let release = () => {}
  const released = new Promise((resolve) => {
    release = resolve
  })
  await page.route(`**/assets/${name}-*.js`, (route) => released.then(() => route.continue()))
  return release
}
