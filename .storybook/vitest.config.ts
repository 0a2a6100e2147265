import { join } from 'node:path'
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin'
import { playwright } from '@vitest/browser-playwright'
import { defineConfig } from 'vitest/config'
import { findChromium } from '../scripts/find-chromium.js'

export default defineConfig({
  root: join(import.meta.dirname, '..'),
  plugins: [storybookTest({ configDir: import.meta.dirname })],
  test: {
    name: 'stories',
    testTimeout: 60_000,
    setupFiles: [join(import.meta.dirname, 'fail-on-console-error.ts')],
    // Each story has a sandbox of its own, so a page can run many files and load the code once.
    isolate: false,
    maxWorkers: 2,
    browser: {
      enabled: true,
      headless: true,
      provider: playwright({
        launchOptions: { executablePath: findChromium() },
        contextOptions: { timezoneId: 'America/Sao_Paulo' },
      }),
      instances: [{ browser: 'chromium' }],
    },
  },
})
