import { brand } from 'virtual:brand'
import { createSandbox } from '@casino/sandbox'
import { createCasinoClient } from '@casino/sdk'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'

const api = { baseUrl: 'https://api.test' }
const storedToken = () => createCasinoClient(api).session.getToken()

/** Runs the script anew, as a page load does. */
function loadPage(fetch, staySignedIn = true) {
  Object.assign(brand, { api, signIn: { staySignedIn }, protection: {} })
  vi.stubGlobal('fetch', fetch)
  // The pages of earlier tests would pass for other tabs.
  vi.stubGlobal('BroadcastChannel', undefined)
  vi.resetModules()
  vi.doMock('virtual:brand', () => ({ brand }))
  return import('./first-calls.js')
}

afterEach(() => vi.unstubAllGlobals())

test('a token that a failed first call rotates is stored at once, and the failure waits', async () => {
  createCasinoClient(api).session.setToken('old')
  const headers = { Authorization: 'Bearer new' }
  const { goLive, queryClient } = await loadPage(async () =>
    Response.json({ message: 'Não aqui' }, { status: 451, headers }),
  )
  onTestFinished(goLive)
  await vi.waitFor(() => expect(storedToken()).toBe('new'))
  await new Promise(setImmediate)
  const [member] = queryClient.getQueryCache().getAll()
  expect(member.state.status).toBe('pending')

  goLive()
  await vi.waitFor(() => expect(member.state.error?.kind).toBe('region-blocked'))
})

test('a sign-in that has ended ends only once the site can tell of it', async () => {
  createCasinoClient(api).session.setToken('ended')
  const answer = vi.fn(createSandbox().fetch)
  const { goLive, client } = await loadPage(answer)
  await vi.waitFor(() => expect(answer).toHaveResolved())
  await new Promise(setImmediate)
  const events = []
  client.session.subscribe((event) => events.push(event))

  goLive()
  await vi.waitFor(() => expect(events).toEqual(['expired']))
})

test('the token that the SDK kept on the device goes, where the brand no longer allows that', async () => {
  createCasinoClient(api).session.setToken('kept', { keep: true })
  sessionStorage.clear()
  expect(storedToken()).toBe('kept')
  const { client } = await loadPage(createSandbox().fetch, false)
  expect(client.session.getToken()).toBeNull()
})
