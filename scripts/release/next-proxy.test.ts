import { createCasinoClient, getMember } from '@casino/sdk'
import { afterEach, expect, test, vi } from 'vitest'
import { POST } from '../../release/next/app/api/[...path]/route.js'

// Next.js is installed only by the release test, which runs this route in it.
vi.mock('next/server', () => ({
  NextResponse: class extends Response {
    cookies = new Map()
  },
}))

afterEach(() => vi.unstubAllGlobals())

/** What the page gets, when the API answers with this text. */
function through(text, init?, path = '/api/auth/me') {
  vi.stubGlobal('fetch', async () => new Response(text, init))
  const nextUrl = new URL(path, 'https://site.test')
  const request = new Request(nextUrl, { method: 'POST', headers: { 'X-Requested-With': 'x' } })
  return POST(Object.assign(request, { nextUrl, cookies: new Map() }))
}

test('an id above 2^53 reaches the SDK with all its digits', async () => {
  const fetch = () => through('{"data":{"id":653247040368672768,"name":"ana","money":19.99}}')
  const client = createCasinoClient({ baseUrl: 'https://site.test', fetch })
  client.session.setToken('a')
  expect(await getMember(client)).toMatchObject({ id: '653247040368672768', balance: 19_99 })
})

test('other numbers, and digits in a text, stay as they are', async () => {
  const data = [
    9007199254740991,
    -1,
    0.30000000000000004,
    1.2345678901234567e30,
    '"9007199254740993',
  ]
  expect(await (await through(JSON.stringify(data))).json()).toEqual(data)
})

test('the token goes into the cookie, and no secret to the page', async () => {
  const text = '{"data":{"access_token":"a1","user":{"bridge_password":"b","id":9007199254740993}}}'
  const response = await through(text, {}, '/api/auth/login2')
  expect(await response.json()).toEqual({ data: { user: { id: '9007199254740993' } } })
  expect([...response.cookies.values()]).toEqual(['a1'])
})

test('a reply that is not JSON keeps its status and its rotated token, but not its text', async () => {
  const headers = { Authorization: 'Bearer a2' }
  const response = await through('<b>Warning</b>{"token":"a2"}', { status: 503, headers })
  expect([response.status, await response.text()]).toEqual([503, ''])
  expect([...response.cookies.values()]).toEqual(['a2'])
})
