import { join } from 'node:path'
import { defineConfig } from '@playwright/test'
import { findChromium } from '../../scripts/find-chromium.js'

export default defineConfig({
  globalSetup: './serve-build.ts',
  outputDir: join(import.meta.dirname, '../../.cache/storybook-check'),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 1,
  reporter: 'list',
  use: {
    launchOptions: { executablePath: findChromium() },
    timezoneId: 'America/Sao_Paulo',
    viewport: { width: 1280, height: 900 },
  },
})
