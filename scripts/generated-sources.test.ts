import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { generatedSources } from './generated-sources.js'

test.for(Object.entries(await generatedSources()))('%s follows the contract', ([path, source]) => {
  expect(readFileSync(path, 'utf8') === source, 'Stale: run `npm run generate`.').toBe(true)
})
