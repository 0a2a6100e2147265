import {
  CasinoProvider,
  useBalance,
  useClaimActivity,
  useDepositForm,
  useLaunchGame,
  useLogin,
  useLogout,
  useRecallFunds,
  useWithdrawalForm,
  useWithdrawals,
} from '@casino/hooks'
import { createCasinoClient } from '@casino/sdk'
import { QueryClientProvider } from '@tanstack/react-query'
import { StrictMode, useLayoutEffect } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { carelessQueryClient } from '../render.js'

function Screen({ onCommit }) {
  const screen = {
    balance: useBalance().data,
    records: useWithdrawals().data?.items ?? [],
    login: useLogin(),
    logout: useLogout(),
    actions: {
      deposit: useDepositForm(),
      withdrawal: useWithdrawalForm(),
      spin: useClaimActivity({ activity: 'lottery-wheel' }),
      recall: useRecallFunds(),
      launch: useLaunchGame(),
    },
  }
  useLayoutEffect(() => onCommit(screen))
  return null
}

const stay = () => {}

/** Opens the real hooks as one page. Once closed, it reaches neither storage nor network. */
export function openPage({ network, storage, strict, onCommit }) {
  let open = true
  const whileOpen =
    (use) =>
    (...parameters) =>
      open ? use(...parameters) : new Promise(stay)
  const client = createCasinoClient({
    baseUrl: 'https://api.test',
    fetch: whileOpen(network.fetch),
    storage: {
      ...storage,
      setItem: whileOpen(storage.setItem),
      removeItem: whileOpen(storage.removeItem),
    },
  })
  const queryClient = carelessQueryClient()
  const root = createRoot(document.createElement('div'))
  let mounts = 0
  const page = {
    client,
    screen: undefined,
    account: () => network.owners.get(client.session.getToken()),
    remount() {
      const app = (
        <QueryClientProvider client={queryClient}>
          <CasinoProvider client={client} navigate={stay}>
            <Screen key={++mounts} onCommit={show} />
          </CasinoProvider>
        </QueryClientProvider>
      )
      flushSync(() => root.render(strict ? <StrictMode>{app}</StrictMode> : app))
    },
    close() {
      open = false
      root.unmount()
      queryClient.clear()
    },
  }
  function show(screen) {
    page.screen = screen
    onCommit(screen, page.account())
  }
  page.remount()
  return page
}
