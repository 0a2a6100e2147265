import { createSandbox } from '@casino/sandbox'
import { createMiddleware } from '@casino/sandbox/node'
import tailwindcss from '@tailwindcss/vite'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { createLettersApi } from './letters-api.js'

export default defineConfig({
  server: { host: '127.0.0.1' },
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
