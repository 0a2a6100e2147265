import { defineConfig } from '@playwright/test'
import site from '../site/playwright.config.js'

// The site's browser, widths and time-outs, on a server of this app's own.
export default defineConfig({
  ...site,
  use: { ...site.use, baseURL: process.env.SKIN_URL },
  webServer: {
    command: 'npx vite --port 0',
    env: { NO_COLOR: '1' },
    wait: { stdout: /Local:\s+(?<skin_url>http:\S+)/ },
  },
})
