import { serveLaravel } from './serve.js'

const { PORT = '0', SITE_URL, IDEMPOTENCY } = process.env
if (!SITE_URL) {
  console.error('Set SITE_URL to the address of the site that the cashier returns to.')
  process.exit(1)
}

const server = await serveLaravel({
  siteUrl: SITE_URL,
  port: Number(PORT),
  idempotency: IDEMPOTENCY !== 'false',
})
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, server.stop)
console.log(`The Laravel app is at ${server.url}`)
