import { writeFileSync } from 'node:fs'
import { contractRoot } from './contract-paths.js'
import { completedIndexes } from './generated-exports.js'
import { generatedInvitesPlay } from './generated-invites-play.js'
import { generatedQueries } from './generated-queries.js'
import { generatedSources } from './generated-sources.js'

// First, since the SDK's files are read from it.
writeFileSync('openapi/casino.yaml', contractRoot())

const files = {
  ...(await generatedSources()),
  ...generatedQueries(),
  ...(await generatedInvitesPlay()),
  ...(await completedIndexes()),
}
for (const [path, source] of Object.entries(files)) writeFileSync(path, source)
