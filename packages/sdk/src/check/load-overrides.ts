import { readFile } from 'node:fs/promises'
import { extname } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { OperationOverrides } from '../adapter/adapter.js'
import * as operations from '../generated/operations.js'
import { isRecord } from '../wire/is-record.js'
import { Stop } from './stop.js'

type Rule = [expected: string, holds: (value: unknown) => boolean]

const mapper: Rule = ['a function, in a .mjs file', (value) => typeof value === 'function']
const rules: Record<string, Rule> = {
  path: [
    'a path such as /api/me, with no host or spaces',
    (value) => typeof value === 'string' && /^[^\s#]+$/.test(value) && !value.includes('://'),
  ],
  method: [
    'GET, POST, PUT, PATCH or DELETE',
    (value) => typeof value === 'string' && /^(get|post|put|patch|delete)$/i.test(value),
  ],
  request: mapper,
  response: mapper,
}

/** Reads a file of overrides, or stops with a line that names the file and its mistake. */
export async function loadOverrides(file: string): Promise<OperationOverrides> {
  try {
    const content = await readContent(file)
    // A brand's config and the client's options hold them under this key.
    const overrides = isRecord(content) && 'operations' in content ? content.operations : content
    assertOverrides(overrides)
    return overrides
  } catch (error) {
    const [line] = (error instanceof Error ? error.message : String(error)).split(/\r?\n/)
    throw new Stop(`${file}: ${line}`)
  }
}

async function readContent(file: string): Promise<unknown> {
  const extension = extname(file).toLowerCase()
  const bytes = await readFile(file).catch(({ code }) => {
    throw new Error(code === 'ENOENT' ? 'no such file.' : `can't be read (${code}).`)
  })
  // Windows PowerShell saves as UTF-16. The decoder drops a byte-order mark.
  const encoding = { 255: 'utf-16le', 254: 'utf-16be' }[bytes[0] ?? 0] ?? 'utf-8'
  if (extension === '.json') return parseJson(new TextDecoder(encoding).decode(bytes))
  if (!/^\.[mc]?js$/.test(extension)) throw new Error('expected a .mjs, .js or .json file.')
  if (encoding !== 'utf-8') throw new Error('save it as UTF-8, not UTF-16.')

  const module = await import(pathToFileURL(file).href).catch((error: unknown) => {
    if (!(error instanceof SyntaxError)) throw error
    throw new Error(`${error.message}. \`node --check\` on the file shows the line.`)
  })
  return module.default ?? module.operations
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1]
    const line = position && ` at line ${text.slice(0, Number(position)).split('\n').length}`
    throw new Error(
      `not valid JSON${line ?? ''}. Use double quotes, and no comments or last comma.`,
    )
  }
}

function assertOverrides(overrides: unknown): asserts overrides is OperationOverrides {
  if (!isRecord(overrides)) {
    throw new Error('expected an object by operationId; in a module, as the default export.')
  }
  for (const [id, override] of Object.entries(overrides)) {
    if (!Object.hasOwn(operations, id)) throw new Error(`"${id}" is no operationId.${hint(id)}`)
    if (!isRecord(override)) throw new Error(`${id} should be an object, such as { path }.`)
    for (const [key, value] of Object.entries(override)) {
      const rule = Object.hasOwn(rules, key) ? rules[key] : undefined
      if (!rule) throw new Error(`${id}.${key} is none of ${Object.keys(rules).join(', ')}.`)
      const [expected, holds] = rule
      if (!holds(value)) throw new Error(`${id}.${key} should be ${expected}.`)
    }
  }
}

/** Catches the usual slips: letter case, a plural, the wrong verb, or a path for an id. */
function hint(typed: string): string {
  const stem = (name: string): string =>
    name.toLowerCase().replace(/^\s*(get|list)|[^a-z\d]|s\s*$/g, '')
  const meant = Object.values(operations).find(({ id, path }) =>
    [id, path].some((name) => stem(name) === stem(typed)),
  )
  return meant ? ` Did you mean ${meant.id}?` : ' openapi/ in the kit lists them.'
}
