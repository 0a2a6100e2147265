import * as hooks from '@casino/hooks'
import { createSandbox } from '@casino/sandbox'
import * as sdk from '@casino/sdk'
import { useIsFetching } from '@tanstack/react-query'
import { act, render, renderHook, waitFor } from '@testing-library/react'
import { MemoryRouter } from 'react-router'
import { expect, vi } from 'vitest'
import { consent } from '../examples/site/src/consent/consent-store.js'
import { createOutlet } from '../examples/site/src/events/outlet.js'
import { useLanding } from '../examples/site/src/fields/use-landing.js'
import { storedLanguage, storeLanguage } from '../examples/site/src/language/stored-language.js'
import { listeners } from '../examples/site/src/own/additions.js'
import { msUntilReload, reload } from '../examples/site/src/pwa/reload-guard.js'
import { SiteBackdrop } from '../examples/site/src/shell/site-backdrop.js'
import { idleClock } from '../packages/hooks/src/protection/idle-clock.js'
import {
  hasShownProtection,
  rememberProtection,
} from '../packages/hooks/src/protection/known-protection.js'
import { playClock } from '../packages/hooks/src/protection/play-clock.js'
import {
  preferAccount,
  readPreferredAccount,
} from '../packages/hooks/src/wallet/preferred-account.js'
import { createTokenStore } from '../packages/sdk/src/client/session/token-store.js'
import { lastCashierVisit } from '../packages/sdk/src/wallet/cashier-visit.js'
import { entriesOf } from '../packages/sdk/src/wallet/journal/journal.js'
import { useIdleReason } from '../packages/ui/src/protection/idle-reason.js'

/** The time at which every case runs. */
export const NOW = Date.parse('2026-12-01T15:00:00Z')

/** A newly loaded page. Its sandbox takes any token for demo01's, and rotates the token `first`. */
export function loadPage() {
  const sandbox = createSandbox({ now: new Date(NOW) })
  const token = sandbox.signIn('demo01')
  const renewal = vi.fn(() => Response.json({ data: { access_token: 'renewed' } }))
  const client = sdk.createCasinoClient({
    baseUrl: 'https://api.test',
    idempotency: false,
    async fetch(request) {
      // The sandbox's own ids change with its made-up history, and a recorded sample can't.
      if (new URL(request.url).pathname.endsWith('/notification'))
        return Response.json({ data: [{ id: 'n1', title: 'Aviso' }] })
      if (new URL(request.url).pathname.endsWith('/login2'))
        return Response.json(
          { data: { access_token: 'new', expires_in: 3600, can_refresh: true } },
          { headers: { Date: new Date(NOW).toUTCString() } },
        )
      if (new URL(request.url).pathname.endsWith('/refresh')) return renewal()
      const sent = request.headers.get('Authorization')
      if (sent) request.headers.set('Authorization', `Bearer ${token}`)
      const response = await sandbox.fetch(request)
      if (sent === 'Bearer first') response.headers.set('Authorization', 'Bearer rotated')
      return response
    },
  })
  const wrapper = (props) => <hooks.CasinoProvider client={client} {...props} />
  return { sandbox, client, wrapper, renewal }
}

async function signIn({ client }, options?) {
  client.session.setToken('first', options)
  await sdk.getMember(client)
}

/** Gives a hook's result, once the member and all else that it asked for have come. */
async function settled(page, useHook) {
  const { result } = renderHook(() => [useHook(), useIsFetching()], page)
  await waitFor(() => expect(result.current[1]).toBe(0))
  return result.current[0]
}

const signInOf = ({ client: { session } }) => ({
  token: session.getToken(),
  id: session.getSignInId(),
})

const closing = (options) => ({
  async write(page) {
    const { close } = await settled(page, hooks.useAnnouncementReminder)
    act(() => close(options))
  },
  open: async (page) => (await settled(page, hooks.useAnnouncementReminder)).isOpen,
})

/** The names of the events that reach a listener. */
async function report(...names) {
  const heard = []
  listeners.necessary = async () => ({ default: ({ type }) => heard.push(type) })
  const outlet = createOutlet('necessary')
  outlet.allow(true)
  for (const name of names) outlet.send({ event: { type: name }, once: name })
  await waitFor(() => expect(heard).toContain(names.at(-1)))
  return heard
}

const backdropOf = (page) => {
  const { container } = render(<SiteBackdrop />, page)
  return () => container.querySelector('img')?.getAttribute('src')
}

function landAt({ wrapper: Wrapper }, address) {
  const wrapper = ({ children }) => (
    <Wrapper>
      <MemoryRouter initialEntries={[address]}>{children}</MemoryRouter>
    </Wrapper>
  )
  const fields = [{ name: 'promo_code', type: 'hidden', fromAddress: 'promo' }]
  return renderHook(() => useLanding(fields), { wrapper }).result.current.get('promo')
}

/** For each stored thing: how a page comes to `write` it, and all that the next can `open` of it. */
export const cases = {
  'sign-in': { write: signIn, open: signInOf },
  'kept sign-in': { write: (page) => signIn(page, { keep: true }), open: signInOf },
  ...Object.fromEntries(
    [false, true].map((keep) => [
      keep ? 'kept token life' : 'token life',
      {
        write: ({ client }) =>
          sdk.login(client, {
            account: 'demo01',
            password: 'demo123',
            captcha: { key: 'any', code: 'any' },
            staySignedIn: keep,
          }),
        open: ({ client }) => createTokenStore(client.storage, client.deviceStorage).read()?.life,
      },
    ]),
  ),
  'renewal under way': {
    async write(page) {
      await signIn(page)
      page.renewal.mockReturnValue(new Promise(() => {}))
      void sdk.refreshToken(page.client)
      await waitFor(() => expect(page.renewal).toHaveBeenCalled())
    },
    // Whether this page leaves the renewal to the tab that has claimed it.
    async open({ client, renewal }) {
      await sdk.refreshToken(client)
      return renewal.mock.calls.length === 0
    },
  },
  'started deposit': {
    async write(page) {
      await signIn(page)
      const [method] = await sdk.listPaymentMethods(page.client)
      await sdk.createDeposit(page.client, { amount: 5000, method })
    },
    open: ({ client }) =>
      entriesOf(client).map((entry) => ({ ...entry, ...entry.payment, startedAt: entry.sentAt })),
    // The device must not hold a member's balance, and nothing reads it.
    dropped: ['balance'],
  },
  'visit to a cashier': {
    write: ({ client }) =>
      sdk.noteCashierVisit(client, { memberId: '7', id: 'a', orderNumber: 'R1' }),
    open: ({ client }) => lastCashierVisit(client, '7'),
  },
  'unsettled transfer': {
    async write(page) {
      await signIn(page)
      const [account] = await sdk.listPayoutAccounts(page.client)
      page.sandbox.scenarios.set(['lost-reply'])
      const withdrawal = { amount: 5000, account, withdrawalPassword: '123456' }
      await expect(sdk.submitWithdrawal(page.client, withdrawal)).rejects.toThrow()
    },
    open: ({ client }) => entriesOf(client),
  },
  'payout account': {
    write: ({ client }) => preferAccount(client, '7', '42'),
    open: ({ client }) => readPreferredAccount(client, '7'),
  },
  'back end with protection': {
    write: ({ client }) => rememberProtection(client),
    open: ({ client }) => hasShownProtection(client),
  },
  'idle clock': {
    write: (page) => signIn(page).then(() => idleClock(page.client).write({ activeAt: NOW - 1 })),
    open: ({ client }) => idleClock(client).read(),
  },
  'idle sign-out to explain': {
    async write(page) {
      const [, show] = await settled(page, useIdleReason)
      act(show)
    },
    open: async (page) => Boolean((await settled(page, useIdleReason))[0]),
  },
  'play clock': {
    async write(page) {
      await signIn(page)
      playClock(page.client).write({ startedAt: NOW - 2, remindedAt: NOW - 1 })
      await waitFor(() => expect(localStorage.getItem('casino.play-clocks')).toContain('betsFrom'))
    },
    open: ({ client }) => ({ ...playClock(client).read(), betsFrom: playClock(client).betsFrom() }),
  },
  'reminder interval': {
    async write(page) {
      await signIn(page)
      const { choose } = await settled(page, hooks.useReminderInterval)
      act(() => choose(15))
    },
    open: async (page) => (await settled(page, hooks.useReminderInterval)).minutes,
  },
  'announcements closed for the visit': closing(),
  'announcements closed for good': closing({ dontRemind: true }),
  'read notifications': {
    async write(page) {
      await signIn(page)
      const { unread, markRead } = await settled(page, hooks.useUnreadNotifications)
      act(() => markRead(unread.map(({ id }) => id)))
    },
    open: async (page) => (await settled(page, hooks.useUnreadNotifications)).unread.length,
  },
  'invitation code': {
    write: (page) => settled(page, () => hooks.useInviteCode({ link: '?invite=ABC123' })),
    open: (page) => settled(page, hooks.useInviteCode),
  },
  'landing address': {
    write: (page) => landAt(page, '/?promo=VERAO'),
    open: (page) => landAt(page, '/'),
  },
  language: { write: () => storeLanguage('en'), open: storedLanguage },
  consent: {
    write: () =>
      consent.choose([
        ['analytics', true],
        ['marketing', false],
      ]),
    open: () => [consent.to('analytics'), consent.to('marketing')],
  },
  'reported events': { write: () => report('a', 'b'), open: () => report('a', 'b', 'c') },
  background: {
    async write(page) {
      const shown = backdropOf(page)
      await waitFor(() => expect(shown()).toBeTruthy())
    },
    open: (page) => backdropOf(page)(),
  },
  'last reload': {
    write() {
      vi.stubGlobal('location', { reload() {} })
      reload()
      vi.unstubAllGlobals()
    },
    open: msUntilReload,
  },
}
