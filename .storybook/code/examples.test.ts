import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'
import { expect, it } from 'vitest'
import { uiSource } from '../build/read-theme.js'
import { printExample } from './example.js'
import { readExamples } from './read-examples.js'

const root = join(import.meta.dirname, '../..')
const examplesIn = (file) => readExamples(readFileSync(join(uiSource, file), 'utf8'))

it('gives every story code that compiles against the packages, and imports only those', () => {
  const files = readdirSync(uiSource, { recursive: true }).filter((file) =>
    file.endsWith('.stories.tsx'),
  )
  const modules = new Map(
    files.flatMap((file) =>
      [...examplesIn(file)].map(([name, example]) => [
        join(uiSource, file.replace('stories', name)),
        printExample(example),
      ]),
    ),
  )
  expect(modules.size).toBeGreaterThan(400)
  const foreign = /from '(?!(@casino\/(ui|hooks|sdk)|react|lucide-react|@tanstack\/react-query)')/
  expect([...modules].filter(([, code]) => foreign.test(code))).toEqual([])

  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile)
  const parsed = ts.parseJsonConfigFileContent({ ...config, include: [] }, ts.sys, root)
  const options = { ...parsed.options, types: [], incremental: false }
  const host = ts.createCompilerHost(options)
  host.readFile = (file) => modules.get(file) ?? ts.sys.readFile(file)
  const program = ts.createProgram([...modules.keys()], options, host)
  const problems = [...modules.keys()].flatMap((name) => {
    const file = program.getSourceFile(name)
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ messageText }) => `${name}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`,
    )
  })
  expect(problems).toEqual([])
}, 180_000)

it('writes out args as props, and follows the controls', () => {
  const primary = examplesIn('controls/button.stories.tsx').get('Primary')
  expect(printExample(primary)).toContain(
    '<Button onClick={() => {}} variant="primary">Depositar</Button>',
  )
  expect(printExample(primary, { variant: 'quiet', pending: true })).toContain(
    '<Button onClick={() => {}} variant="quiet" pending>Depositar</Button>',
  )
})

it('shows the hook that gives a query, not the query', () => {
  const code = printExample(examplesIn('games/game-grid.stories.tsx').get('Loading'))
  expect(code).toContain(
    "import { useGames } from '@casino/hooks'\nimport { GameGrid } from '@casino/ui'",
  )
  expect(code).toContain('query={useGames()}')
})
