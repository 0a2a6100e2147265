import * as hooks from '@casino/hooks'
import { currentMemberQuery } from '@casino/hooks/query'
import { listGames } from '@casino/sdk'
import { dehydrate, focusManager, hydrate, onlineManager, useQuery } from '@tanstack/react-query'
import { act, renderHook } from '@testing-library/react'
import { useMemo } from 'react'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { setupApp } from '#test/render.js'

beforeEach(() => {
  vi.useFakeTimers()
})
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
  focusManager.setFocused(undefined)
})

async function wait(seconds = 0) {
  await act(() => vi.advanceTimersByTimeAsync(seconds * 1000))
  for (let turn = 0; turn < 10; turn++) await act(() => vi.advanceTimersByTimeAsync(1))
}

const reply = (status, headers?) => () => Response.json({}, { status, headers })
const only = (path, answer) => (request, pass) => (request.url.includes(path) ? answer() : pass())
const later = { 'Retry-After': '600' }

function comeBack() {
  act(() => {
    focusManager.setFocused(false)
    onlineManager.setOnline(false)
    focusManager.setFocused(true)
    onlineManager.setOnline(true)
  })
}

function usePage() {
  const parts = [
    hooks.useBalance(),
    hooks.useProtection(),
    hooks.useSocialLinks(),
    hooks.useSiteConfig(),
    hooks.useGames(),
    hooks.useDeposits({ query: { refetchInterval: 3000 } }),
  ]
  return { states: parts.map(({ status }) => status), site: hooks.useAvailability().status }
}
const allWell = { states: Array(6).fill('success'), site: 'available' }

async function open(hook, intercept?, options = {}) {
  const app = setupApp({ provider: { protection: true, idleMinutes: false }, ...options })
  app.network.intercept = intercept
  const view = renderHook(hook, app)
  await wait()
  return { ...app, ...view, calls: (path?) => app.network.sent(path).length }
}

describe('an outage', () => {
  it.each([
    ['500', reply(500), 10, 24],
    ['503', reply(503), 8, 22],
    ['429 with Retry-After', reply(429, later), 1, 3],
    ['503 with Retry-After', reply(503, later), 1, 3],
  ])(
    'of %s costs less than a call a minute, and ends by itself',
    async (_, answer, ten, thirty) => {
      // The counts are for waits without jitter, which has a test of its own.
      vi.spyOn(Math, 'random').mockReturnValue(0)
      const page = await open(usePage, answer)
      const first = page.calls()
      await wait(599)
      await wait(2)
      expect(page.calls() - first).toBeLessThanOrEqual(ten + 1)
      await wait(1200)
      expect(page.calls() - first).toBeLessThanOrEqual(thirty)

      page.network.intercept = undefined
      await wait(ten > 1 ? 91 : 601)
      expect(page.result.current).toEqual(allWell)
    },
  )

  it('stops a poll that was running', async () => {
    const page = await open(usePage)
    page.network.intercept = reply(500)
    await wait(180)
    const before = page.calls()
    await wait(600)
    expect(page.calls() - before).toBeLessThanOrEqual(7)
  })

  it('is left alone for its Retry-After: on focus, reconnect and remount too', async () => {
    const page = await open(usePage, reply(429, later))
    const first = page.calls()
    await wait(100)
    comeBack()
    renderHook(usePage, page)
    await wait(490)
    expect(page.calls()).toBe(first)
  })

  it.each([
    ['its own waits', reply(503), [9, 10]],
    ['a Retry-After, but never ahead of it', reply(503, { 'Retry-After': '30' }), [30, 31]],
    ['a short Retry-After too', reply(429, { 'Retry-After': '3' }), [3, 4]],
  ])('varies %s', async (_, answer, [least, most]) => {
    const waits = []
    for (const random of [0.01, 0.99]) {
      vi.spyOn(Math, 'random').mockReturnValue(random)
      const times = []
      const page = await open(hooks.useSocialLinks, () => {
        times.push(Date.now())
        return answer()
      })
      const first = times.length
      await wait(40)
      waits.push((times[first] - times[first - 1]) / 1000)
      page.unmount()
    }
    expect(Math.min(...waits)).toBeGreaterThanOrEqual(least)
    expect(Math.max(...waits)).toBeLessThanOrEqual(most)
    expect(Math.abs(waits[0] - waits[1])).toBeGreaterThan(0.9)
  })

  it.each([
    ['at once', 0, 0],
    ['soon, if the new connection fails at first', 1, 11],
  ])(
    'on a page that was opened offline ends with the network’s return, %s',
    async (_, bad, good) => {
      const onLine = vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(false)
      const page = await open(usePage, () => Promise.reject(new TypeError('failed')))
      await wait(160)
      onLine.mockReturnValue(true)
      if (!bad) page.network.intercept = undefined
      act(() => void dispatchEvent(new Event('online')))
      await wait(bad)
      page.network.intercept = undefined
      await wait(good)
      await wait()
      expect(page.result.current).toEqual(allWell)
    },
  )

  it('costs nothing in a hidden tab', async () => {
    const page = await open(usePage, reply(503))
    act(() => focusManager.setFocused(false))
    const first = page.calls()
    await wait(600)
    expect(page.calls()).toBe(first)
  })

  it.each([
    [503, 'maintenance', 'demo01'],
    [503, 'maintenance', null],
    [451, 'region-blocked', null],
  ])('of %i is %s for %s, also during a new try', async (status, kind, account) => {
    const page = await open(usePage, reply(status), { account })
    page.network.intercept = () => new Promise(() => {})
    await wait(15)
    expect(page.result.current.site).toBe(kind)
  })
})

describe('one call that is down', () => {
  it.each([503, 451])('with %i fails alone, and comes back', async (status) => {
    const page = await open(usePage, only('/api/protection', reply(status)))
    // The games are withheld with it.
    const states = allWell.states.with(1, 'error').with(4, 'error')
    expect(page.result.current).toEqual({ ...allWell, states })
    await wait(600)
    expect(page.calls('/api/protection')).toBeLessThan(12)
    page.network.intercept = undefined
    await wait(121)
    expect(page.result.current).toEqual(allWell)
  })

  it('is not asked again if the back end has no such call', async () => {
    const page = await open(usePage, only('/api/protection', reply(501)))
    const first = page.calls('/api/protection')
    comeBack()
    await wait(600)
    expect(page.calls('/api/protection')).toBe(first)
  })

  it('leaves protection unreadable, never loading, until it is read', async () => {
    const page = await open(hooks.useRestriction, only('/api/protection', reply(503)))
    page.network.intercept = undefined
    const release = page.network.hold('/api/protection')
    await wait(11)
    expect(page.result.current).toMatchObject({ isUnreadable: true, isLoading: false })
    release()
    await wait()
    expect(page.result.current.isUnreadable).toBe(false)
  })
})

it('opens no game while protection is unreadable, and closes none', async () => {
  const [game] = (await listGames(setupApp().client)).items
  const down = only('/api/protection', reply(503))
  const page = await open(() => hooks.useGameSession({ game }), down)
  const checks = page.calls('/protection') + page.calls('/auth/me')
  expect([page.result.current.status, page.calls()]).toEqual(['error', checks])
  page.network.intercept = undefined
  await wait(11)
  await wait(2)
  expect(page.result.current.status).toBe('success')
  page.network.intercept = down
  await act(() => page.queryClient.refetchQueries())
  await wait(1)
  expect(page.result.current.status).toBe('success')
})

it('asks only for the page that failed after a long scroll', async () => {
  const page = await open(() => ({ ...hooks.useGames({ limit: 2 }) }), undefined, {
    provider: { protection: false },
  })
  async function scroll() {
    act(() => void page.result.current.fetchNextPage())
    await wait(2)
  }
  for (let pages = 1; pages < 6; pages++) await scroll()
  await wait(600)
  let before = page.calls()
  comeBack()
  await wait()
  expect(page.calls()).toBe(before)

  page.network.intercept = () => Promise.reject(new TypeError('failed'))
  await scroll()
  page.network.intercept = undefined
  before = page.calls()
  comeBack()
  await wait()
  expect([page.calls() - before, page.result.current.data.items.length]).toEqual([1, 14])
})

describe('a member', () => {
  it('is followed by plain options, memoised or not', async () => {
    const page = await open(() => {
      const client = hooks.useCasinoClient()
      return useQuery(useMemo(() => currentMemberQuery(client), [client])).data
    })
    act(() => page.client.session.setToken(page.sandbox.signIn('demo02')))
    expect(page.result.current).toBeUndefined()
    await wait()
    expect(JSON.stringify(page.result.current)).toContain('demo02')
  })

  it.each(['before', 'after'])(
    'of another page is dropped if restored %s mounting',
    async (when) => {
      const first = await open(() => [hooks.useMember(), hooks.useLanguages()])
      const state = JSON.parse(
        JSON.stringify(dehydrate(first.queryClient)).replace(/("client\\?":)\d+/g, '$11'),
      )
      const app = setupApp({ account: 'demo02' })
      if (when === 'before') hydrate(app.queryClient, state)
      renderHook(hooks.useSession, app)
      if (when === 'after') hydrate(app.queryClient, state)
      const names = ({ queries }) => queries.map(({ queryKey }) => queryKey[2])
      expect(names(state)).toEqual(['member', 'languages', 'protection'])
      expect(names(dehydrate(app.queryClient))).toEqual(['languages'])
    },
  )
})
