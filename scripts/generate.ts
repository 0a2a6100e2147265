import { writeFileSync } from 'node:fs'
import { generatedSources } from './generated-sources.js'

for (const [path, source] of Object.entries(await generatedSources())) writeFileSync(path, source)
