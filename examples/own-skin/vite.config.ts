import { createSandbox } from '@casino/sandbox'
import { createMiddleware } from '@casino/sandbox/node'
import tailwindcss from '@tailwindcss/vite'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { createLettersApi } from './letters-api.js'

export default defineConfig({
  server: { host: '127.0.0.1' },
  // Vite bundles installed packages, but would serve these linked ones as hundreds of files.
  optimizeDeps: { include: ['@casino/sdk', '@casino/hooks', '@casino/ui'], force: true },
  plugins: [
    react(),
    tailwindcss(),
    {
      name: 'casino-sandbox',
      configureServer({ middlewares }) {
        middlewares.use('/api/letters', createLettersApi())
        middlewares.use(createMiddleware(createSandbox({ returnUrl: '/#deposito' })))
      },
    },
  ],
})
