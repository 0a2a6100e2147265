import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { contractRoot } from './contract-paths.js'
import { completedIndexes } from './generated-exports.js'
import { generatedInvitesPlay } from './generated-invites-play.js'
import { generatedQueries } from './generated-queries.js'
import { generatedSources } from './generated-sources.js'

const files = {
  'openapi/casino.yaml': contractRoot(),
  ...(await generatedSources()),
  ...generatedQueries(),
  ...(await generatedInvitesPlay()),
}

test.for(Object.entries(files))('%s follows its sources', ([path, source]) => {
  expect(readFileSync(path, 'utf8') === source, 'Stale: run `npm run generate`.').toBe(true)
})

test('every action, hook and component is exported; `npm run generate` adds what is not', async () => {
  expect(Object.keys(await completedIndexes())).toEqual([])
})
