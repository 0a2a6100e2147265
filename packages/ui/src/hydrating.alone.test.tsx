import { CasinoHydrationBoundary, CasinoProvider, dehydrateCasino } from '@casino/hooks'
import { createSandbox } from '@casino/sandbox'
import { createCasinoClient } from '@casino/sdk'
import { InviteCard, ToastProvider } from '@casino/ui'
import { QueryClient } from '@tanstack/react-query'
import { render, screen } from '@testing-library/react'
import { renderToString } from 'react-dom/server'
import { afterEach, expect, it, vi } from 'vitest'
import { memoryStorage } from '#test/scripted.js'

const stories = Object.values(import.meta.glob('./**/*.stories.tsx', { eager: true }))
const sandbox = createSandbox()

/** A client behind a backend-for-frontend, which holds demo01's token. */
const connect = () =>
  createCasinoClient({
    baseUrl: 'https://site.test',
    storage: memoryStorage(),
    cookie: { isSignedIn: true },
    fetch(request) {
      request.headers.set('Authorization', `Bearer ${sandbox.signIn('demo01')}`)
      return sandbox.fetch(request)
    },
  })
const state = JSON.parse(JSON.stringify(await dehydrateCasino(new QueryClient(), connect())))

afterEach(() => {
  vi.unstubAllGlobals()
  vi.restoreAllMocks()
})

/** Renders a member's page without a browser's globals, and hydrates it with them. */
function hydrate(element) {
  const page = () => (
    <CasinoProvider client={connect()}>
      <CasinoHydrationBoundary state={state}>
        <ToastProvider>{element}</ToastProvider>
      </CasinoHydrationBoundary>
    </CasinoProvider>
  )
  const container = document.body.appendChild(document.createElement('div'))
  for (const name of ['window', 'document', 'location', 'navigator', 'localStorage'])
    vi.stubGlobal(name, undefined)
  const html = renderToString(page())
  vi.unstubAllGlobals()
  container.innerHTML = html
  const onRecoverableError = vi.fn()
  render(page(), { container, hydrate: true, onRecoverableError })
  return { html, mismatches: onRecoverableError.mock.calls }
}

it.each(stories.map(({ default: meta, ...own }) => [meta.title, meta, Object.values(own)[0]]))(
  '%s renders on a server for a member, and hydrates',
  (_, meta, story) => {
    const Story = story.render ?? meta.render ?? meta.component
    const warn = vi.spyOn(console, 'error').mockImplementation(() => {})
    const { html, mismatches } = hydrate(<Story {...meta.args} {...story.args} />)
    // Here one process is both the server and the browser, which React notices.
    const warnings = warn.mock.calls.filter(([text]) => !/multiple renderers/.test(text))
    expect([...mismatches, ...warnings]).toEqual([])
    expect(html).not.toContain('data-state="error"')
  },
)

it('a server leaves the invitation link to the browser, which knows the address', async () => {
  expect(hydrate(<InviteCard />).html).not.toContain('?invite=')
  await screen.findByDisplayValue(new RegExp(`^${location.origin}/login\\?invite=`))
})
