// `npm run bench [-- group …]`: each figure beside its floor, as a Markdown table.
import { chromium } from 'playwright'
import { findChromium } from '../scripts/find-chromium.js'
import { type Figure, holds, row, tableHead } from './figure.js'
import { serveFloor } from './floor/serve-floor.js'
import { loading } from './loading.js'
import { responding } from './responding.js'
import { scrolling } from './scrolling.js'
import { type Server, serveSite } from './serve-site.js'
import { sizes } from './sizes.js'

const servers = new Map<string, Server>()

async function urlOf(name: string, start: () => Promise<Server>): Promise<string> {
  const server = servers.get(name) ?? (await start())
  servers.set(name, server)
  return server.url
}

const small = (): Promise<string> => urlOf('small', () => serveSite(1000))
const large = (): Promise<string> => urlOf('large', () => serveSite(10_000))

const groups: Record<string, () => Promise<AsyncGenerator<Figure>>> = {
  sizes: async () => sizes(browser, await small()),
  loading: async () => loading(browser, await small(), await urlOf('floor', serveFloor)),
  responding: async () => responding(browser, await large(), await small()),
  scrolling: async () => scrolling(browser, await large(), await small()),
}

const wanted = process.argv.slice(2)
const unknown = wanted.find((name) => !Object.hasOwn(groups, name))
if (unknown) {
  console.error(`There is no group "${unknown}". There are: ${Object.keys(groups).join(', ')}.`)
  process.exit(2)
}

const browser = await chromium.launch({ executablePath: findChromium() })
try {
  console.log(tableHead)
  for (const [name, measure] of Object.entries(groups)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue
    for await (const figure of await measure()) {
      console.log(row(figure))
      // Times depend on the machine, so they are only reported.
      if (name === 'sizes' && !holds(figure)) process.exitCode = 1
    }
  }
} finally {
  await browser.close()
  for (const server of servers.values()) server.stop()
}
