import { createServer } from 'node:http'
import { cachedBuild } from '../cached-build.js'
import { readPort, sandboxFrom } from '../environment.js'
import { listen, welcome } from '../listen.js'
import { loadSite } from '../load-site.js'
import { serveFiles } from '../serve-files.js'
import { withSandbox } from '../with-sandbox.js'

/** Serves the production build, with the sandbox unless there is an API. */
export async function start(env: NodeJS.ProcessEnv): Promise<void> {
  const port = readPort(env, 4173)
  const sandbox = sandboxFrom(env)
  const site = await loadSite(env)

  // The port is taken first, so that a busy one is reported before the build. Requests wait for it.
  const server = createServer()
  const url = await listen(server, port)
  const ready = cachedBuild(site, () => console.log(`Building ${site.brand.name}…`)).then(
    (folder) => {
      const files = serveFiles(folder, site)
      return site.sandbox ? withSandbox(sandbox, files) : files
    },
  )
  server.on('request', async (request, response) => (await ready)(request, response))
  await ready
  console.log(welcome(site, url))
}
