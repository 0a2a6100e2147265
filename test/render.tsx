import { CasinoProvider } from '@casino/hooks'
import { keepPreviousData, QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { render, renderHook } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { StrictMode } from 'react'
import { vi } from 'vitest'
import { setup } from './client.js'

/** A QueryClient with the defaults that would break the money and identity rules. */
export function carelessQueryClient() {
  return new QueryClient({
    defaultOptions: {
      queries: { placeholderData: keepPreviousData },
      mutations: { retry: 3, retryDelay: 0, scope: { id: 'app' } },
    },
  })
}

/** An app on a sandbox of its own, under StrictMode and a careless QueryClient. */
export function setupApp({ provider = {}, ...options } = {}) {
  const context = setup(options)
  const navigate = vi.fn()
  const queryClient = carelessQueryClient()
  const wrapper = ({ children }) => (
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <CasinoProvider client={context.client} navigate={navigate} {...provider}>
          {children}
        </CasinoProvider>
      </QueryClientProvider>
    </StrictMode>
  )
  return { ...context, queryClient, navigate, wrapper }
}

/** Renders a hook under StrictMode, on a sandbox of its own. Takes the options of `setupApp`. */
export function renderCasinoHook(hook, options) {
  const app = setupApp(options)
  return { ...app, ...renderHook(hook, { wrapper: app.wrapper }) }
}

/** Renders an element under StrictMode, on a sandbox of its own. Takes the options of `setupApp`. */
export function renderCasino(element, options) {
  const app = setupApp(options)
  return { ...app, user: userEvent.setup(), ...render(element, { wrapper: app.wrapper }) }
}
