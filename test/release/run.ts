// Tries the packages as their users get them, each case in an empty folder outside the checkout.

import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { exitOnFailure } from '../../scripts/packages/run.js'
import { fromGit, inNext, inNode, inVite } from './consumer-cases.js'
import { designedBrand } from './designer-case.js'
import { firefox, oldFirefox, webkit } from './engines/engines.js'
import { mainJobIn } from './engines/main-job.js'
import { inManual } from './manual-case.js'
import { ownSite } from './own-site-case.js'
import { throughPrism } from './prism-case.js'
import { siteFromGit, siteFromTarballs } from './site-cases.js'
import { inStorybook, onNode24, onReact18 } from './workspace-cases.js'

/** A case passes by resolving. One that can't run here resolves to the reason. */
const cases = new Map<string, (folder: string) => Promise<unknown>>([
  ['node', inNode],
  ['vite', inVite],
  ['next', inNext],
  ['git', fromGit],
  ['site', siteFromTarballs],
  ['own-site', ownSite],
  ['site-git', siteFromGit],
  ['prism', throughPrism],
  ['firefox', mainJobIn(firefox)],
  ['old-firefox', mainJobIn(oldFirefox)],
  ['webkit', mainJobIn(webkit)],
  ['storybook', inStorybook],
  ['designer', designedBrand],
  ['manual', inManual],
  ['react18', onReact18],
  ['node24', onNode24],
])

const named = process.argv.slice(2)
const unknown = named.find((name) => !cases.has(name))
if (unknown) exitOnFailure(`"${unknown}" is none of the cases: ${[...cases.keys()].join(', ')}.`)

for (const [name, check] of cases) {
  if (named.length > 0 && !named.includes(name)) continue
  // Vite sets it when a case serves files from this process, and later commands would inherit it.
  delete process.env.NODE_ENV
  const folder = mkdtempSync(join(realpathSync(tmpdir()), `casino-${name}-`))
  console.log(`${name}: running in ${folder}`)
  try {
    const skipped = await check(folder)
    console.log(skipped ? `${name}: skipped; ${skipped}` : `${name}: passed`)
    if (skipped && named.includes(name)) process.exitCode = 1
    rmSync(folder, { recursive: true, maxRetries: 3 })
  } catch (error) {
    console.error(`${name}: FAILED, and its folder is kept\n${error}`)
    process.exitCode = 1
  }
}
