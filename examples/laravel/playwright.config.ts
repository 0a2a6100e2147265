import { defineConfig } from '@playwright/test'
import site from '../site/playwright.config.js'

// The site's time-outs and reports. Each worker starts the Laravel apps that it needs.
export default defineConfig({
  ...site,
  projects: [{ name: 'laravel' }],
  webServer: undefined,
})
