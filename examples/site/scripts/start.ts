// `npm start`: the production build, served with the sandbox.
import { createServer } from 'node:http'
import { cachedBuild } from '../build/cached-build.js'
import { readPort, sandboxFrom } from '../build/environment.js'
import { listen, welcome } from '../build/listen.js'
import { loadSite } from '../build/load-site.js'
import { runCommand } from '../build/mistake.js'
import { serveFiles } from '../build/serve-files.js'
import { withSandbox } from '../build/with-sandbox.js'

await runCommand(async () => {
  const port = readPort(process.env, 4173)
  const sandbox = sandboxFrom(process.env)
  const site = await loadSite(process.env)

  // The port is taken first, so that a busy one is reported before the build. Requests wait for it.
  const server = createServer()
  const url = await listen(server, port)
  const ready = cachedBuild(site, () => console.log(`Building ${site.brand.name}…`)).then(
    (folder) => {
      const files = serveFiles(folder, site.brand)
      return site.sandbox ? withSandbox(sandbox, files) : files
    },
  )
  server.on('request', async (request, response) => (await ready)(request, response))
  await ready
  console.log(welcome(site, url))
})
