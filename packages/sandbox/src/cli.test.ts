import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { createSandbox } from './index.js'
import { serveSandbox } from './node.js'

const CLI = ['--import', 'tsx', join(import.meta.dirname, 'cli.ts')]

const run = (...flags) =>
  promisify(execFile)(process.execPath, [...CLI, ...flags]).catch((failure) => failure)

async function serve(options?) {
  const sandbox = createSandbox(options)
  const { url, close } = await serveSandbox(sandbox)
  onTestFinished(close)
  return { sandbox, url }
}

test('serves on loopback with CORS, by its flags', async () => {
  const flags = ['--port', '0', '--games', '12', '--scenario', 'vip,expired']
  const child = spawn(process.execPath, [...CLI, ...flags])
  onTestFinished(() => void child.kill())
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(await once(child.stdout, 'data'))

  const response = await fetch(`${url}/api/games/listsv2`)
  expect((await response.json()).data.total).toBe(12)
  expect(response.headers.get('Access-Control-Expose-Headers')).toContain('Authorization')
  const preflight = await fetch(`${url}/api/auth/me`, { method: 'OPTIONS' })
  expect(preflight.headers.get('Access-Control-Allow-Headers')).toContain('Authorization')
  const { scenarios } = await (await fetch(`${url}/__sandbox/scenarios`)).json()
  expect(scenarios).toEqual(['vip', 'expired'])
})

test('--help lists the flags and scenarios', async () => {
  expect((await run('--help')).stdout).toMatch(/--seed.*lost-reply/s)
})

test.each([
  [['--prot', '1'], "Unknown option '--prot'"],
  [['--port', 'abc'], 'port must be'],
  [['--scenario', 'fast'], 'Unknown scenario "fast"'],
])('%j gets one line', async (flags, cause) => {
  const { code, stderr } = await run(...flags)
  expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]])
})

test('a port in use gets one line', async () => {
  const { port } = new URL((await serve()).url)
  expect(await run('--port', port)).toMatchObject({
    code: 1,
    stderr: `casino-sandbox: Port ${port} is in use. Choose another with --port.\n`,
  })
})

test('over HTTP, a lost reply has its headers and then a broken body', async () => {
  const { sandbox, url } = await serve({ scenarios: ['lost-reply'] })
  const response = await fetch(`${url}/api/game/recovery_last`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${sandbox.signIn()}` },
  })
  expect(response.status).toBe(200)
  await expect(response.text()).rejects.toThrow('terminated')
  expect(sandbox.ledger().atPlatforms).toBe(0)
})

test('other paths are passed on, and a huge body is refused', async () => {
  const { url } = await serve()
  expect((await (await fetch(`${url}/apiary`)).json()).message).toContain('answers under /api/')
  const body = 'x'.repeat(2 ** 20 + 1)
  expect((await fetch(`${url}/api/auth/me`, { method: 'POST', body })).status).toBe(413)
})
