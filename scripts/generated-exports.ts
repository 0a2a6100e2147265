import { existsSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { loadContract } from './contract.js'
import { readHookExamples } from './docs/hook-examples.js'
import { camelCase, sourceFilesOf } from './package-files.js'

const EXPORT = /^export (?:async )?(type|function|const) (\w+)/gm

/**
 * The modules that must be public: an action that the contract names, a hook that has an example,
 * and a component that has stories.
 */
async function publicModules(): Promise<string[]> {
  const actions = new Set((await loadContract()).operations.map(({ operationId }) => operationId))
  const examples = readHookExamples()
  const nameOf = (file: string): string => camelCase(basename(file).replace(/\.tsx?$/, ''))
  return [
    ...sourceFilesOf('sdk').filter((file) => actions.has(nameOf(file))),
    ...sourceFilesOf('hooks').filter((file) => examples.has(nameOf(file))),
    ...sourceFilesOf('ui')
      .filter((file) => file.endsWith('.stories.tsx'))
      .map((file) => file.replace('.stories', '')),
  ].filter((file) => existsSync(file))
}

/** Each `index.ts` that lacks a public module of its folder, with that module's exports added. */
export async function completedIndexes(): Promise<Record<string, string>> {
  const indexes: Record<string, string> = {}
  for (const file of await publicModules()) {
    const index = join(dirname(file), 'index.ts')
    if (!existsSync(index)) continue
    const source = indexes[index] ?? readFileSync(index, 'utf8')
    const from = `from './${basename(file).replace(/\.tsx?$/, '.js')}'`
    if (source.includes(from)) continue
    const names = [...readFileSync(file, 'utf8').matchAll(EXPORT)].map(([, kind, name]) =>
      kind === 'type' ? `type ${name}` : name,
    )
    indexes[index] = `${source}export { ${[...new Set(names)].join(', ')} } ${from}\n`
  }
  return indexes
}
