// `npm run build:site`: static files for an operator's own host and back end.

import { join } from 'node:path'
import { buildSite } from '../build/build-site.js'
import { loadSite } from '../build/load-site.js'
import { Mistake, runCommand } from '../build/mistake.js'
import { siteRoot } from '../build/paths.js'
import { warningsFor } from '../build/warnings.js'

await runCommand(async () => {
  const site = await loadSite(process.env)
  if (site.sandbox)
    throw new Mistake(
      'build:site needs an API address. Set API_URL, or api.baseUrl in brand.config.ts.',
    )
  const outDir = join(siteRoot, 'dist')
  await buildSite(site, outDir)
  for (const warning of warningsFor(site.brand)) console.warn(warning)
  console.log(`${site.brand.name} is built for ${site.brand.api.baseUrl}, in ${outDir}`)
})
