// `npm run build:site`: static files for an operator's own host and back end.

import { join } from 'node:path'
import { buildInto } from '../build/commands/build.js'
import { loadSite } from '../build/load-site.js'
import { Mistake, runCommand } from '../build/mistake.js'
import { siteRoot } from '../build/paths.js'

await runCommand(async () => {
  const site = await loadSite(process.env)
  if (site.sandbox)
    throw new Mistake(
      'build:site needs an API address. Set API_URL, or api.baseUrl in brand.config.ts.',
    )
  await buildInto(site, join(siteRoot, 'dist'))
})
