import { READERS } from './from-design-value.js'
import { toDesignValue } from './to-design-value.js'
import { type Entry, isRecord, readTokenFile, type TokenFile, tokenAt } from './token-file.js'
import { aliasIn, PREFIX, type Token, tokens, type Values } from './tokens.js'

/** Every token's CSS as it was written, and as the browser works it out. */
export type Look = { written: Values; real: Values }

/** Holds the CSS that the format has no place for: `rem`, `clamp()`, an angle, fallback fonts. */
const EXTENSION = 'casino-kit'

function pathOf({ name }: Token): string[] {
  const [group = '', ...rest] = name.slice(PREFIX.length).split('-')
  return rest.length > 0 ? [group, rest.join('-')] : [group]
}

/** A look as a file of the Design Tokens format 2025.10, and the tokens that it can't hold. */
export function exportTokens({ written, real }: Look): { json: string; leftOut: string[] } {
  const file: Record<string, object> = {}
  const leftOut: string[] = []
  for (const token of tokens) {
    const css = written[token.name] ?? ''
    const design = toDesignValue(token.type, css, real[token.name] ?? '')
    if (!design) {
      leftOut.push(token.name)
      continue
    }
    const alias = aliasIn(css)
    const $extensions = { [EXTENSION]: { css, exported: READERS[token.type](design.$value, '') } }
    const content = alias ? { $value: `{${pathOf(alias).join('.')}}` } : { $extensions }
    const entry = { ...design, $description: token.purpose, ...content }
    const [group = '', name] = pathOf(token)
    file[group] = name ? { ...file[group], [name]: entry } : entry
  }
  return { json: `${JSON.stringify(file, null, 2)}\n`, leftOut }
}

function cssOf(token: Token, entry: Entry, file: TokenFile, { written, real }: Look): string {
  const read = READERS[token.type]
  const value = file.resolve(entry.value)
  const plain = read(value, '')
  const alias = tokenAt(file.target(entry.value)?.path ?? [])
  if (alias && alias !== token) return `var(${alias.name})`

  // A value that the other tool left alone gets its CSS back, even if the tool dropped our note.
  const note = entry.extensions[EXTENSION]
  const noted = isRecord(note) && typeof note.css === 'string' ? note.css : undefined
  if (noted && isRecord(note) && note.exported === plain) return noted
  const [now = '', realNow = ''] = [written[token.name], real[token.name]]
  const design = aliasIn(now) ? undefined : toDesignValue(token.type, now, realNow)
  return design && read(design.$value, '') === plain ? now : read(value, noted ?? realNow)
}

/**
 * The CSS values in a file of design tokens, and the names in it that are not the kit's. It throws
 * with a line for each value that can't be read.
 */
export function importTokens(bytes: Uint8Array, look: Look): { values: Values; ignored: string[] } {
  const file = readTokenFile(bytes)
  const found = new Map<string, { css: string; where: string }>()
  const ignored: string[] = []
  const problems: string[] = []
  for (const entry of file.entries) {
    const token = tokenAt(entry.path)
    const where = entry.path.join('.')
    if (!token) {
      ignored.push(where)
      continue
    }
    try {
      const css = cssOf(token, entry, file, look)
      const other = found.get(token.name)
      if (other && other.css !== css)
        throw new Error(`${other.where} gives it another value. Export one mode or set at a time`)
      found.set(token.name, { css, where })
    } catch (error) {
      problems.push(`${where}: ${error instanceof Error ? error.message : error}.`)
    }
  }
  if (problems.length > 0) throw new Error(problems.join('\n'))
  if (found.size === 0)
    throw new Error("The file has none of the kit's tokens, such as color.accent with a $value.")
  return { values: Object.fromEntries([...found].map(([name, { css }]) => [name, css])), ignored }
}
