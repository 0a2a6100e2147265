import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { listFiles } from '../examples/site/config/list-files.js'
import { packageFolder, packedNames } from '../scripts/packages/workspace.js'

// Storybook brings a second user-event, after which React misses what later tests type.
const CHANGES_THE_PROCESS =
  /vi\.(mock|doMock|resetModules)\(|@vitest-environment|@storybook\/|\.stories/

it('a test file that would disturb the next one has a process of its own', () => {
  const sharing = packedNames
    .filter((name) => name !== 'site')
    .flatMap((name) => listFiles(`${packageFolder(name)}/src`))
    .filter((file) => /(?<!\.alone)\.test\.tsx?$/.test(file))
  expect(sharing).not.toEqual([])
  const disturbing = sharing.filter((file) => CHANGES_THE_PROCESS.test(readFileSync(file, 'utf8')))
  expect(disturbing, 'files to rename to *.alone.test.*').toEqual([])
})
