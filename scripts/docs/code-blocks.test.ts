import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { root } from '../packages/workspace.js'
import { compileCodeBlocks, readCodeBlocks } from './code-blocks.js'
import { examplesFolder, readHookExamples } from './hook-examples.js'
import { REFERENCE_FOLDER } from './reference-pages.js'

const within = (folder, options?) =>
  readdirSync(join(root, folder), options).map((name) => join(folder, name))
const read = (page) => readFileSync(join(root, page), 'utf8')

const pages = [
  ...within('.'),
  ...within('docs', { recursive: true }),
  ...[...within('packages'), ...within('examples'), 'bench', 'release', 'scripts', 'test'].map(
    (folder) => join(folder, 'README.md'),
  ),
].filter((page) => page.endsWith('.md') && existsSync(join(root, page)))

test('the code in the docs compiles, and a mistake would not', { timeout: 180_000 }, () => {
  // The reference holds bare signatures, which the compiler itself has written.
  const written = pages.filter((page) => dirname(page) !== join(REFERENCE_FOLDER))
  const blocks = written.flatMap((page) => readCodeBlocks(page, read(page)))
  // As they are printed: each cut from its file, with only its own imports.
  const examples = [...readHookExamples()].map(([hook, code]) => ({
    page: hook,
    line: 0,
    file: join(examplesFolder, `${hook}.tsx`),
    code,
  }))
  const mistake = readCodeBlocks(
    'wrong.md',
    "Text\n```ts\nimport { logIn } from '@casino/sdk'\n```",
  )

  expect(blocks.length).toBeGreaterThan(0)
  expect(compileCodeBlocks([...blocks, ...examples, ...mistake])).toEqual([
    expect.stringMatching(/^wrong\.md:3: .+logIn/),
  ])
})

test('links between the pages lead to files', () => {
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!\w+:)([^)#\s]+)[^)]*\)/g)]
      .filter(([, target]) => !existsSync(join(root, dirname(page), target)))
      .map(([, target]) => `${page}: ${target}`),
  )
  expect(broken).toEqual([])
})
