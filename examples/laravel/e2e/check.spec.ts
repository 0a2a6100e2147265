import { execFile } from 'node:child_process'
import { copyFile, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { expect, test } from '@playwright/test'
import { serveLaravel } from '../serve.js'
import { caller, siteUrl, solveCaptcha } from './fixtures.js'

const app = join(import.meta.dirname, '..')
const adapter = join(app, 'adapter.mjs')
const cli = join(app, '../../packages/check/src/cli.ts')

async function check(url, flags, CASINO_TOKEN = '') {
  const args = ['--import', 'tsx', cli, url, '--json', '--origin', siteUrl, ...flags]
  const env = { ...process.env, CASINO_TOKEN }
  const { stdout } = await promisify(execFile)(process.execPath, args, { env }).catch(
    (exit) => exit,
  )
  return JSON.parse(stdout)
}

async function walk(url, flags) {
  const cashier = `"${process.execPath}" "${join(app, 'cashier.mjs')}" ${url}`
  const report = await check(url, ['--journey', '--yes', '--cashier', cashier, ...flags])
  expect(report.journey.steps.filter(({ outcome }) => outcome !== 'passed')).toEqual([])
  return report
}

const load = async (file) => (await import(pathToFileURL(file).href)).default

test.slow()

test('the journey drafts adapter.mjs from nothing, and the check then exits 0', async () => {
  const { url, stop } = await serveLaravel({ siteUrl })
  const folder = await mkdtemp(join(tmpdir(), 'casino-check-'))
  try {
    expect((await check(url, ['--journey', '--yes'])).error).toContain('--header "X-Tenant: …"')
    const draft = join(folder, 'adapter.mjs')
    const report = await walk(url, ['--header', 'X-Tenant: tucano', '--adapter', draft, '--write'])
    expect(report).toMatchObject({ exitCode: 0, journey: { honoursKeys: true } })
    // `npm run test:laravel -- -u` takes the draft, as it would take a snapshot.
    if (test.info().config.updateSnapshots === 'changed') await copyFile(draft, adapter)
    expect(await load(draft)).toEqual(await load(adapter))

    const { result } = await caller(url).post('/api/auth/register2', {
      username: 'conferente',
      password: 'segredo1',
      password_confirmation: 'segredo1',
      full_name: 'Pessoa de Teste',
      phone: '11987650000',
      ...(await solveCaptcha(url)),
    })
    expect(await check(url, ['--adapter', adapter], result.token)).toMatchObject({ exitCode: 0 })
  } finally {
    await Promise.all([stop(), rm(folder, { recursive: true })])
  }
})

test('without the middleware, the journey says that keys are not honoured', async () => {
  const { url, stop } = await serveLaravel({ siteUrl, idempotency: false })
  try {
    expect(await walk(url, ['--adapter', adapter])).toMatchObject({
      exitCode: 1,
      journey: { honoursKeys: false },
      next: [expect.stringMatching(/^idempotency: It should be false/)],
    })
  } finally {
    await stop()
  }
})
