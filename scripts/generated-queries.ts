import { readFileSync } from 'node:fs'
import { camelCase, sourceFilesOf } from './package-files.js'

const SOURCES = 'packages/hooks/src'
const HEADER =
  "// Generated from the areas' *-query.ts files by `npm run generate`. Do not edit.\n\n"

// queries/ holds the mechanism, and no query.
const QUERY_FILE = /^(?!queries\/)\w+\/([\w-]+)-query\.ts$/

/** Each area's `<name>-query.ts`, except those marked `@internal`. */
function findQueries(): { name: string; module: string }[] {
  return sourceFilesOf('hooks').flatMap((path) => {
    const file = path.slice(`${SOURCES}/`.length)
    const stem = QUERY_FILE.exec(file)?.[1]
    if (!stem || readFileSync(path, 'utf8').includes('@internal')) return []
    return { name: camelCase(stem), module: `../${file.replace(/\.ts$/, '.js')}` }
  })
}

/** What the hooks' generated files should hold, by their path from the workspace root. */
export function generatedQueries(): Record<string, string> {
  const queries = findQueries()
  const exports = queries.map(({ name, module }) => `export { ${name}Query } from '${module}'\n`)
  const names = queries.map(({ name }) => `  | '${name}'\n`)
  return {
    [`${SOURCES}/generated/queries.ts`]: HEADER + exports.join(''),
    [`${SOURCES}/generated/query-names.ts`]: `${HEADER}export type ExportedQueryName =\n${names.join('')}`,
  }
}
