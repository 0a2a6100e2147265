import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'

const LINE_WIDTH = 100
const PATHS = /^paths:\n(?: .*\n)*/m

function read(file: string): string {
  return readFileSync(join(import.meta.dirname, '../openapi', file), 'utf8')
}

function entry(path: string, file: string): string {
  const ref = `{ $ref: "./${file}#/paths/${path.replaceAll('/', '~1')}" }`
  const line = `  ${path}: ${ref}`
  // Wrapped as the formatter would, or the two would undo each other.
  return line.length <= LINE_WIDTH ? `${line}\n` : `  ${path}:\n    ${ref}\n`
}

/**
 * openapi/casino.yaml, with `paths` listing those in each tag's file. OpenAPI can't take in a whole
 * file of paths, so the root must name each one.
 */
export function contractRoot(): string {
  const root = read('casino.yaml').replaceAll('\r\n', '\n')
  const tags: { name: string }[] = parse(root).tags
  const entries = tags.flatMap(({ name }) => {
    const file = `${name}.yaml`
    return Object.keys(parse(read(file)).paths).map((path) => entry(path, file))
  })
  const note = "  # Written by `npm run generate`, from each tag's file. Do not edit.\n"
  return root.replace(PATHS, () => `paths:\n${note}${entries.join('')}`)
}
