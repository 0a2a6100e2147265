import {
  CasinoProvider,
  useAuthModal,
  useBalance,
  useDeposits,
  useLanguages,
  useLogout,
  usePaymentMethods,
  useRecallFunds,
  useSession,
  useUnsettledTransfers,
} from '@casino/hooks'
import { currentMemberQuery, languagesQuery } from '@casino/hooks/query'
import {
  dehydrate,
  HydrationBoundary,
  QueryClient,
  QueryClientProvider,
} from '@tanstack/react-query'
import { act, render, renderHook, screen, waitFor } from '@testing-library/react'
import { renderToString } from 'react-dom/server'
import { afterEach, expect, it, vi } from 'vitest'
import { setup } from '#test/client.js'
import { renderCasino, renderCasinoHook } from '#test/render.js'

afterEach(() => {
  vi.restoreAllMocks()
})

const Balance = () => <output>{useBalance().data ?? 'none'}</output>
const balances = () => screen.getAllByRole('status').map(({ textContent }) => textContent)

it('names the fix when it is missing', () => {
  expect(() => renderToString(<Balance />)).toThrow(/Wrap your app in <CasinoProvider/)
})

it('brings its own QueryClient, and asks nothing for a visitor', async () => {
  const { client, sandbox, network } = setup({ account: null })
  render(
    <CasinoProvider client={client}>
      <Balance />
    </CasinoProvider>,
  )
  await act(async () => {})
  expect([balances(), network.sent()]).toEqual([['none'], []])
  act(() => client.session.setToken(sandbox.signIn()))
  await waitFor(() => expect(balances()).toEqual([String(sandbox.ledger().balance)]))
})

it('renders no member on a server, and hydrates without a warning', async () => {
  function Page() {
    const { isKnown } = useUnsettledTransfers()
    const parts = [
      useSession().status,
      useLanguages().data?.length > 0,
      useRecallFunds().status,
      isKnown,
    ]
    return (
      <p>
        {parts.join(' ')} <Balance />
      </p>
    )
  }
  const app = (client, queryClient, state?) => (
    <QueryClientProvider client={queryClient}>
      <HydrationBoundary state={state}>
        <CasinoProvider client={client}>
          <Page />
        </CasinoProvider>
      </HydrationBoundary>
    </QueryClientProvider>
  )
  const [server, serverCache] = [setup({ account: null }), new QueryClient()]
  await serverCache.prefetchQuery(languagesQuery(server.client))
  const container = document.body.appendChild(document.createElement('div'))
  container.innerHTML = renderToString(app(server.client, serverCache))
  expect(container).toHaveTextContent('unknown true idle false none')

  // A part of the page that hydrated earlier may have loaded the member already.
  const [browser, cache] = [setup(), new QueryClient()]
  await cache.prefetchQuery(currentMemberQuery(browser.client))
  const complaint = vi.spyOn(console, 'error')
  const options = { container, hydrate: true, onRecoverableError: complaint }
  render(app(browser.client, cache, dehydrate(serverCache)), options)
  const { balance } = browser.sandbox.ledger()
  await waitFor(() => expect(container).toHaveTextContent(`member true idle true ${balance}`))
  expect(complaint).not.toHaveBeenCalled()
  expect(browser.network.sent('/getList')).toEqual([])
})

it('shares nothing between two clients on one QueryClient', async () => {
  const [a, b] = [setup(), setup({ account: 'demo02' })]
  const modals = []
  function Page({ index }) {
    modals[index] = useAuthModal()
    return <Balance />
  }
  render(
    <QueryClientProvider client={new QueryClient()}>
      <CasinoProvider client={a.client}>
        <Page index={0} />
      </CasinoProvider>
      <CasinoProvider client={b.client}>
        <Page index={1} />
      </CasinoProvider>
    </QueryClientProvider>,
  )
  const [ofA, ofB] = [a.sandbox.ledger(), b.sandbox.ledger('demo02')].map(({ balance }) =>
    String(balance),
  )
  await waitFor(() => expect(balances()).toEqual([ofA, ofB]))
  act(() => a.client.session.setToken(null))
  act(() => modals[0].open('login'))
  expect([balances(), modals.map(({ view }) => view)]).toEqual([
    ['none', ofB],
    ['login', undefined],
  ])
})

it('keeps one client’s records from the client that replaces it', async () => {
  let { client } = setup()
  const wrapper = ({ children }) => <CasinoProvider client={client}>{children}</CasinoProvider>
  const { result, rerender } = renderHook(() => useDeposits().data, { wrapper })
  await waitFor(() => expect(result.current).toBeDefined())
  client = setup({ account: 'demo02' }).client
  rerender()
  expect(result.current).toBeUndefined()
})

it('doesn’t report a slow sign-out to whoever signs in next', async () => {
  const onSuccess = vi.fn()
  const { result, client, sandbox, network } = renderCasinoHook(() =>
    useLogout({ mutation: { onSuccess } }),
  )
  const release = network.hold('/logout')
  let ended: unknown
  act(() => {
    ended = result.current.mutateAsync()
  })
  await waitFor(() => expect(client.session.getToken()).toBeNull())
  act(() => client.session.setToken(sandbox.signIn('demo02')))
  release()
  await act(() => ended)
  expect([result.current.status, onSuccess.mock.calls]).toEqual(['idle', []])
})

it('doesn’t answer a reload of the balance with a request from before it', async () => {
  const { sandbox, network, queryClient, client } = renderCasino(<Balance />)
  await waitFor(() => expect(balances()).not.toEqual(['none']))
  const release = network.hold('/auth/me')
  act(() => void queryClient.refetchQueries(currentMemberQuery(client)))
  await waitFor(() => expect(network.sent('/auth/me')).toHaveLength(2))
  sandbox.playRound({ outcome: 'win' })
  act(() => void queryClient.invalidateQueries(currentMemberQuery(client)))
  release()
  await waitFor(() => expect(balances()).toEqual([String(sandbox.ledger().balance)]))
})

it('re-renders only what shows the balance when that changes', async () => {
  const rendered = vi.fn()
  function Bystander() {
    const { data } = usePaymentMethods()
    rendered(useSession(), useUnsettledTransfers(), useRecallFunds())
    return data && <p>loaded</p>
  }
  const { sandbox, queryClient, client } = renderCasino(
    <>
      <Balance />
      <Bystander />
    </>,
  )
  const showsLedger = () => expect(balances()).toEqual([String(sandbox.ledger().balance)])
  await screen.findByText('loaded')
  await waitFor(showsLedger)
  rendered.mockClear()
  sandbox.playRound({ outcome: 'win' })
  await act(() => queryClient.invalidateQueries(currentMemberQuery(client)))
  await waitFor(showsLedger)
  expect(rendered).not.toHaveBeenCalled()
})
