import { join } from 'node:path'
import { defineConfig } from '@playwright/test'
import { findChromium } from '../../scripts/find-chromium.js'
import { kitRoot } from './config/paths.js'

// Workers read this file again, and inherit the name.
process.env.TEST_RUN ??= String(process.pid)

export default defineConfig({
  testDir: 'e2e',
  // A folder for each run, so that two runs don't empty each other's.
  outputDir: join(kitRoot, 'test-results', process.env.TEST_RUN),
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only on retry is reported as flaky, and should be fixed.
  retries: process.env.CI ? 1 : 0,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    baseURL: process.env.SITE_URL,
    launchOptions: {
      executablePath: findChromium(),
      // No test can reach another host, even by mistake.
      args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'],
    },
    locale: 'pt-BR',
    timezoneId: 'America/Sao_Paulo',
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
  // Specs that need only one width are ignored here. With `test.skip` they would still build a
  // site.
  projects: [
    {
      name: 'phone',
      use: { viewport: { width: 360, height: 740 }, hasTouch: true },
      testIgnore: /(commands|extending|missing-calls|platform|worker)\.spec/,
    },
    {
      name: 'desktop',
      use: { viewport: { width: 1280, height: 800 } },
      testIgnore:
        /(browsers|failures|identity|in-view|prerender.*|relative|resends|second-step|tabs)\.spec/,
    },
  ],
  // Unless SITE_URL names a running server, the tests start one, whose address becomes SITE_URL.
  webServer: process.env.SITE_URL
    ? undefined
    : {
        command: 'node --import tsx examples/site/scripts/start.ts',
        cwd: kitRoot,
        env: { PORT: '0', BRAND: 'aurora', API_URL: 'sandbox' },
        wait: { stdout: /is at (?<site_url>http:\S+)/ },
        timeout: 300_000,
      },
})
