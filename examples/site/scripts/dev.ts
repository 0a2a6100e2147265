// `npm run dev`: the site from its sources, with hot reloading.
import { createServer } from 'node:http'
import { join } from 'node:path'
import { createServer as createVite, mergeConfig, type ViteDevServer } from 'vite'
import { readPort, sandboxFrom } from '../build/environment.js'
import { listen, welcome } from '../build/listen.js'
import { loadSite, type Site } from '../build/load-site.js'
import { Mistake, runCommand } from '../build/mistake.js'
import { cacheRoot } from '../build/paths.js'
import { withSandbox } from '../build/with-sandbox.js'
import { siteConfig } from '../vite.config.js'

await runCommand(async () => {
  const port = readPort(process.env, 5173)
  const sandbox = sandboxFrom(process.env)
  const server = createServer()
  const first = await loadSite(process.env)
  const url = await listen(server, port)

  async function serve(site: Site): Promise<ViteDevServer> {
    const vite = await createVite(
      mergeConfig(siteConfig(site), {
        // Two servers that share this folder would replace each other's files.
        cacheDir: join(cacheRoot, `vite-${port}`),
        clearScreen: false,
        server: { middlewareMode: true, ws: { server } },
      }),
    )
    vite.watcher.add([site.folder, ...site.config.files]).on('change', async (file) => {
      if (!site.config.files.includes(file)) return
      try {
        const changed = await loadSite(process.env)
        await vite.close()
        running = serve(changed)
      } catch (error) {
        console.error(error instanceof Mistake ? error.message : error)
      }
    })
    return vite
  }

  let running = serve(first)
  server.on(
    'request',
    withSandbox(sandbox, async (request, response) =>
      (await running).middlewares(request, response),
    ),
  )
  await running
  console.log(welcome(first, url))
})
