import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../packages/workspace.js'
import { readPublicApi } from './public-api.js'
import { REFERENCE_FOLDER, referencePages } from './reference-pages.js'

const folder = join(root, REFERENCE_FOLDER)
const pages = referencePages(readPublicApi())

rmSync(folder, { recursive: true, force: true })
mkdirSync(folder)
for (const [name, text] of Object.entries(pages)) writeFileSync(join(folder, name), text)
