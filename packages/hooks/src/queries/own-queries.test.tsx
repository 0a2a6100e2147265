import * as hooks from '@casino/hooks'
import { defineAction } from '@casino/sdk'
import {
  QueryErrorResetBoundary,
  useSuspenseInfiniteQuery,
  useSuspenseQuery,
} from '@tanstack/react-query'
import { act, fireEvent, render, renderHook, screen, waitFor } from '@testing-library/react'
import { Component, Suspense } from 'react'
import { renderToString } from 'react-dom/server'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { renderCasinoHook, setupApp } from '#test/render.js'

afterEach(() => vi.restoreAllMocks())

const coupons = { id: 'listCoupons', method: 'get', path: '/api/coupons' }
const listCoupons = defineAction({ ...coupons, effect: 'read' })

/** An app whose back end also lists coupons. Each reply names its number. */
function withCoupons(options) {
  const app = setupApp(options)
  app.network.intercept = (request, pass) =>
    request.url.includes('/coupons')
      ? Response.json({ number: app.network.sent('/coupons').length })
      : pass()
  return app
}

describe('an own query', () => {
  it('is a member’s: none for a visitor, and nothing of it for the next member', async () => {
    const app = withCoupons({ account: null })
    const couponsQuery = hooks.defineQuery(listCoupons)
    const { result } = renderHook(() => ({ ...hooks.useCasinoQuery(couponsQuery) }), app)
    expect([result.current.fetchStatus, app.network.sent()]).toEqual(['idle', []])

    act(() => app.client.session.setToken(app.sandbox.signIn('demo01')))
    await waitFor(() => expect(result.current.data).toBeDefined())
    act(() => app.client.session.setToken(app.sandbox.signIn('demo02')))
    expect(result.current.data).toBeUndefined()
  })

  it.each([
    [
      'reloadQueries',
      ({ queryClient, client }, query) =>
        hooks.reloadQueries(queryClient, client, { names: [query] }),
    ],
    [
      'casinoQueryKey',
      ({ queryClient, client }, query) =>
        queryClient.invalidateQueries({ queryKey: hooks.casinoQueryKey(client, query) }),
    ],
  ])('can be public, and reloads alone by %s', async (_, reload) => {
    const app = withCoupons({ account: null })
    const couponsQuery = hooks.defineQuery(listCoupons, { scope: 'public' })
    const { result } = renderHook(
      () => [
        hooks.useCasinoQuery((client) => couponsQuery(client, { kind: 'a' })).data,
        hooks.useGames().data,
      ],
      app,
    )
    await waitFor(() => expect(result.current).not.toContain(undefined))
    const [{ number }] = result.current
    const before = app.network.sent().length
    await act(() => reload(app, couponsQuery))
    await waitFor(() => expect(result.current[0]).toEqual({ number: number + 1 }))
    expect(
      app.network
        .sent()
        .slice(before)
        .map(({ url }) => url),
    ).toEqual([expect.stringContaining('kind=a')])
  })

  it.each(['write', 'money'])('is refused for a %s call', (effect) => {
    expect(() => hooks.defineQuery(defineAction({ ...coupons, effect }))).toThrow(
      'listCoupons is no read',
    )
  })
})

it.each([
  'useGames',
  'useFavoriteGames',
  'useVipProgress',
  'useDepositAllowance',
  'useSecurityStatus',
  'useInvite',
])('%s hands `select` what it would give without', async (name) => {
  const useData = new Map(Object.entries(hooks)).get(name)
  const select = (seen) => ({ seen })
  const { result } = renderCasinoHook(() => [useData().data, useData({ query: { select } }).data], {
    provider: { protection: true },
  })
  await waitFor(() => expect(result.current[1]).toBeDefined())
  expect(result.current[1]).toEqual({ seen: result.current[0] })
})

describe('with Suspense', () => {
  class Boundary extends Component {
    state = { error: undefined }
    static getDerivedStateFromError = (error) => ({ error })
    retry = () => {
      this.props.onReset()
      this.setState({ error: undefined })
    }
    render() {
      const { error } = this.state
      return error ? (
        <button type="button" onClick={this.retry}>
          {error.kind}
        </button>
      ) : (
        this.props.children
      )
    }
  }
  function page(useText) {
    vi.spyOn(console, 'error').mockImplementation(() => {})
    const Text = () => <p>{useText(hooks.useCasinoClient())}</p>
    return (
      <QueryErrorResetBoundary>
        {({ reset }) => (
          <Boundary onReset={reset}>
            <Suspense fallback="loading">
              <Text />
            </Suspense>
          </Boundary>
        )}
      </QueryErrorResetBoundary>
    )
  }
  const useAccount = (client) => useSuspenseQuery(hooks.currentMemberQuery(client)).data.account
  const useAnyone = () =>
    hooks.useCasinoSuspenseQuery(hooks.currentMemberQuery).data?.account ?? 'nobody'

  it('a list of games loads', async () => {
    const useCount = (client) =>
      useSuspenseInfiniteQuery(hooks.gamesQuery(client)).data.items.length
    render(page(useCount), setupApp())
    expect(await screen.findByText('36')).toBeVisible()
  })

  it('a failed query loads once its error boundary is reset', async () => {
    const app = setupApp()
    app.network.intercept = () => Response.json({}, { status: 403 })
    render(page(useAccount), app)
    const retry = await screen.findByText('rejected')
    app.network.intercept = undefined
    fireEvent.click(retry)
    expect(await screen.findByText('demo01')).toBeVisible()
  })

  it('a member’s options tell the error boundary of a visitor, without a call', async () => {
    const app = setupApp({ account: null })
    render(page(useAccount), app)
    await screen.findByText('unauthenticated')
    expect(app.network.sent()).toEqual([])
  })

  it('useCasinoSuspenseQuery gives null on a server and to a visitor, and follows the sign-in', async () => {
    const app = setupApp()
    expect(renderToString(<app.wrapper>{page(useAnyone)}</app.wrapper>)).toContain('nobody')
    app.client.session.setToken(null)
    render(page(useAnyone), app)
    expect([screen.getByText('nobody').tagName, app.network.sent()]).toEqual(['P', []])

    await act(async () => app.client.session.setToken(app.sandbox.signIn()))
    await screen.findByText('demo01')
    await act(async () => app.client.session.setToken(null))
    expect(screen.getByText('nobody')).toBeVisible()
  })
})
