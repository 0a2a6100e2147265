import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { root } from '../packages/workspace.js'
import { readHookExamples } from './hook-examples.js'
import { readPublicApi } from './public-api.js'
import { REFERENCE_FOLDER, referencePages } from './reference-pages.js'

const entries = readPublicApi()

test('every export of the SDK and the hooks has TSDoc', () => {
  expect(entries.map(({ name }) => name)).toEqual(expect.arrayContaining(['login', 'useBalance']))
  expect(entries.filter(({ doc }) => doc === '').map(({ name }) => name)).toEqual([])
})

test('every hook has an example that calls it', () => {
  const examples = readHookExamples()
  const hooks = entries.map(({ name }) => name).filter((name) => /^use[A-Z]/.test(name))
  const lacking = hooks.filter((name) => !examples.get(name)?.includes(`${name}(`))
  expect(lacking, 'Add one to the area’s file in scripts/docs/examples.').toEqual([])
})

test('the reference follows the TSDoc', () => {
  const folder = join(root, REFERENCE_FOLDER)
  const pages = referencePages(entries)
  expect(readdirSync(folder).toSorted()).toEqual(Object.keys(pages).toSorted())
  const stale = Object.keys(pages).filter(
    (name) => readFileSync(join(folder, name), 'utf8') !== pages[name],
  )
  expect(stale, 'Stale: run `npm run docs`.').toEqual([])
})
