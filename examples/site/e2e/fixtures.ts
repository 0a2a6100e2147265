import { test as base, expect, type Response } from '@playwright/test'
import { axeFindings } from '../../../test/axe.js'
import { sandboxControls } from './sandbox-controls.js'
import { watchForFaults } from './watch-for-faults.js'

export { expect }

export const test = base.extend({
  /** The sandbox's controls. Tests share one sandbox: leave its clock and other members alone. */
  sandbox: ({ request }, use) => use(sandboxControls(request)),

  /** Signs the page in with a token. Only once, so that a sign-out or an expiry lasts. */
  signIn: ({ page }, use) =>
    use(async (token) => {
      await page.goto('/__sandbox/page.css')
      await page.evaluate((value) => sessionStorage.setItem('casino.token', value), token)
    }),

  /** A new member with demo01's history and passwords, signed in on `page`. */
  member: async ({ sandbox, signIn }, use) => {
    const { account, token } = await sandbox.post('members')
    await signIn(token)
    await use({ account, token, password: 'demo123', withdrawalPassword: '123456' })
  },

  /** Gives the code in the newest captcha that `page` was sent, and waits for one if need be. */
  captcha: async ({ page, sandbox }, use) => {
    let reply: Response | undefined
    page.on('request', (request) => {
      if (request.url().includes('/api/auth/captcha')) reply = undefined
    })
    page.on('response', (response) => {
      if (response.url().includes('/api/auth/captcha')) reply = response
    })
    await use(async () => {
      await expect.poll(() => Boolean(reply), 'the page asks for a captcha').toBe(true)
      const { data } = await reply.json()
      return (await sandbox.get('captcha', { key: data.key })).code
    })
  },

  /** Page errors, policy violations and outside requests. A test that causes one takes it out. */
  faults: [
    async ({ context, baseURL }, use) => {
      const faults = await watchForFaults(context, baseURL)
      await use(faults)
      expect(faults, 'page errors, policy violations and outside requests').toEqual([])
    },
    { auto: true },
  ],
})

/** Expects no axe finding at WCAG 2.2 AA. */
export async function expectAccessible(page) {
  // Colours that are still fading in would be measured halfway.
  await page.evaluate(() =>
    Promise.allSettled(
      document
        .getAnimations()
        .filter(({ playState, effect, timeline }) => {
          const ends = effect.getComputedTiming().endTime < 3000
          return playState === 'running' && timeline === document.timeline && ends
        })
        .map(({ finished }) => finished),
    ),
  )
  const findings = await axeFindings(page, ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
  expect(findings, `axe findings on ${page.url()}`).toEqual([])
}

/** Expects the page to be no wider than the window. */
export async function expectNoSidewaysScroll(page) {
  const excess = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  )
  expect(excess, `pixels of sideways scroll on ${page.url()}`).toBe(0)
}
