import { randomUUID } from 'node:crypto'
import { test as base, expect } from '@playwright/test'
import { serveLaravel } from '../serve.js'

export const siteUrl = 'http://127.0.0.1:4173'
export const pin = '482916'
export const pixAccount = {
  holder_name: 'Pessoa de Teste',
  cpf: '52998224725',
  pix_key_type: 'EMAIL',
  pix_key: 'pessoa@example.com',
}

/** Calls the app as a guest, or as the holder of a token. */
export function caller(url, token = undefined) {
  async function send(method, path, body, headers) {
    const response = await fetch(new URL(path, url), {
      method,
      body: body && JSON.stringify(body),
      redirect: 'manual',
      headers: {
        'Content-Type': 'application/json',
        'X-Tenant': 'tucano',
        ...(token && { Authorization: `Bearer ${token}` }),
        ...headers,
      },
    })
    const text = await response.text()
    const json = response.headers.get('Content-Type')?.includes('json') ? JSON.parse(text) : {}
    return { status: response.status, headers: response.headers, text, json, result: json.result }
  }
  return {
    get: (path, headers = {}) => send('GET', path, undefined, headers),
    post: (path, body = {}, headers = {}) => send('POST', path, body, headers),
  }
}

export async function solveCaptcha(url) {
  const { key, image } = (await caller(url).post('/api/auth/captcha')).result
  return { key, captcha: />(\d+)<\/text>/.exec(atob(image.split(',')[1]))[1] }
}

export async function registration(url) {
  return {
    username: randomUUID().slice(0, 13),
    password: 'segredo-123',
    password_confirmation: 'segredo-123',
    full_name: 'Pessoa de Teste',
    phone: '11987654321',
    ...(await solveCaptcha(url)),
  }
}

/** A new member with R$ 1.000,00, a withdrawal password and a Pix account. */
export async function fundedMember(url) {
  const { token } = (await caller(url).post('/api/auth/register2', await registration(url))).result
  const api = caller(url, token)
  const deposit = await api.post('/api/recharge/online', { payment_id: 1, amount_cents: 100_000 })
  await api.post(deposit.result.checkout_url, { status: 'paid' })
  const pinSet = await api.post('/api/member/drawing_pwd/set', { pin, pin_confirmation: pin })
  const saved = await api.post('/api/memberbanks/save', pixAccount)
  expect([pinSet.status, saved.status]).toEqual([204, 201])
  return {
    ...api,
    // The id is taken from the text, because JSON.parse rounds it.
    withdrawal: { amount_cents: 3000, pin, pix_account_id: /"id":(\d+)/.exec(saved.text)[1] },
    balance: async () => (await api.get('/api/auth/me')).result.wallet.balance_cents,
    withdrawals: async () => (await api.get('/api/withdrawals?limit=100')).result.data,
  }
}

function served(options) {
  return [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const server = await serveLaravel({ siteUrl, ...options })
      await use(server.url)
      await server.stop()
    },
    { scope: 'worker' },
  ]
}

export const test = base.extend({
  url: served({ frontController: 'e2e/rig.php' }),
  urlWithoutKeys: served({ idempotency: false }),
  member: async ({ url }, use) => use(await fundedMember(url)),
})
